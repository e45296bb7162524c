use super::kit::*;

#[test]
fn only_a_critical_is_heard_and_the_referee_makes_it_a_coincidence() {
    assert_eq!(against(ghoul()).start().say(Devotion::Pray).d(PASS).actor(), "Bo");
    let mut table = against(ghoul()).start();
    assert_eq!(table.say(Devotion::Pray).d(CRITICAL).game().seat(), Some(Seat::Referee));
    table.refuses(Coincidence::Mishap(table.id("Ann")), "no help");
    assert_eq!(
        table.say(Coincidence::Mishap(table.id("Bo"))).throw(&[2, 3]).vitals_of("Bo").hp,
        Some(7)
    );
}

#[test]
fn at_faith_10_or_less_it_takes_three_zeroes() {
    let faint = || {
        field()
            .figure(0, "Ann", (2, 4), layman().replace(r#""Sun""#, r#""Sun", faith: 10"#))
            .figure(1, "Bo", (8, 4), ghoul())
            .start()
    };
    assert!(faint().say(Devotion::Pray).throw(&[10, 10, 10]).asks::<Answering>());
    assert!(faint().say(Devotion::Pray).throw(&[10, 10, 9]).asks::<Turn>());
    let table = faint();
    assert_close(intervention_chance(table.world(), table.id("Ann")), 0.001);
}
