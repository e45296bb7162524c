//! One cast and its neighbours in power, as the four charts of the laboratory.

use super::*;

pub struct Study {
    pub words: Words,
    pub exact: Exact,
    power: i32,
    across: Vec<(i32, Exact)>,
}

/// Reads one figure from the odds or from the observed frequencies.
type Reading = Box<dyn Fn(&Exact) -> f64>;

impl Words {
    pub fn of(&self, class: Class) -> &'static str {
        [self.success, self.failure, self.mishap][class as usize]
    }
}

impl Study {
    pub fn of(experiment: &Experiment) -> Result<Self, Refusal> {
        let (exact, words, power) = (experiment.exact()?, experiment.words(), experiment.power());
        Ok(Self { words, exact, power, across: experiment.across_powers() })
    }

    /// The outcomes; then the chances, the harm and the cost against power.
    pub fn charts(&self, caster: &str, observed: Option<&Exact>) -> [Chart; 4] {
        let words = &self.words;
        let against_power = |chart: Chart, lines: Vec<(&str, Ink, Reading)>| {
            let mut series = Vec::new();
            for (name, ink, read) in lines {
                let points = self.across.iter().map(|(power, it)| [(*power).into(), read(it)]);
                let (caster, points) = (caster.to_owned(), points.collect());
                let line = Series { caster, name: name.into(), mark: Mark::Line, ink, points };
                let seen = observed.map(|it| line.observed(vec![[self.power.into(), read(it)]]));
                series.extend([line].into_iter().chain(seen));
            }
            Chart { series, current: Some(self.power.into()), ..chart }
        };
        let of_class = |class| -> (&str, Ink, Reading) {
            (words.of(class), Ink::Of(class), Box::new(move |it| it.chance(class)))
        };
        let lands: (&str, Ink, Reading) = (words.lands, Ink::Nth(0), Box::new(|it| it.lands));
        let chances = vec![of_class(Class::Success), lands, of_class(Class::Mishap)];
        let harm = |unit| -> (&str, Ink, Reading) { (unit, Ink::Nth(1), Box::new(|it| it.harm)) };
        let cost = |(place, &name): (usize, &&'static str)| -> (&str, Ink, Reading) {
            (name, Ink::Nth(place), Box::new(move |it| it.costs[place]))
        };
        let mean = |title, absence| Chart { absence, ..Chart::new(title, words.power, "Mean") };
        [
            self.outcomes(caster, observed),
            against_power(Chart::of_chances("Success and mishap", words.power), chances),
            against_power(
                mean("Expected harm", "This use of Faith does no harm."),
                words.harm.map(harm).into_iter().collect(),
            ),
            against_power(
                mean("Expected cost", "Faith costs no points: only a round, or a reaction."),
                words.costs.iter().enumerate().map(cost).collect(),
            ),
        ]
    }

    fn outcomes(&self, caster: &str, observed: Option<&Exact>) -> Chart {
        let mut chart = Chart::of_chances("Outcomes", self.words.outcome);
        chart.kinds = self.exact.outcomes.iter().map(|it| it.name.clone()).collect();
        for class in [Class::Success, Class::Failure, Class::Mishap] {
            let points = |odds: &Exact| -> Vec<[f64; 2]> {
                let placed = (0..).zip(&odds.outcomes).filter(|(_, it)| it.class == class);
                placed.map(|(place, it): (i32, _)| [place.into(), it.chance]).collect()
            };
            let (caster, name) = (caster.to_owned(), self.words.of(class).into());
            let (mark, ink) = (Mark::Bars, Ink::Of(class));
            let bars = Series { caster, name, mark, ink, points: points(&self.exact) };
            let seen = observed.map(|it| bars.observed(points(it)));
            chart.series.extend([bars].into_iter().chain(seen).filter(|it| !it.points.is_empty()));
        }
        chart
    }
}

impl Series {
    fn observed(&self, points: Vec<[f64; 2]>) -> Self {
        let name = format!("{}, observed", self.name);
        Self { caster: self.caster.clone(), name, mark: Mark::Observed, ink: self.ink, points }
    }
}
