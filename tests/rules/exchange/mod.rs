mod barriers;
mod conditions;
mod counters;
mod dispelling;
mod harm;
mod kit;
mod odds;
