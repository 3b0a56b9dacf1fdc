//! Which of a PDF's layers print.

use std::collections::HashMap;

use super::value::Value;

/// How many terms of one condition are read. It may be damaged into a circle.
const MOST_TERMS: usize = 200;

pub struct Layers {
    /// By the identity of each layer that is named.
    states: HashMap<usize, bool>,
    others_print: bool,
}

impl Layers {
    /// As the file opens, and then as it asks to be printed.
    pub fn of(catalog: Value) -> Self {
        let settings = catalog.get("OCProperties").get("D");
        let mut states = HashMap::new();
        for (key, is_on) in [("ON", true), ("OFF", false)] {
            states.extend(settings.get(key).items().map(|layer| (layer.identity(), is_on)));
        }
        let on_printing = settings.get("AS").items().filter(|rule| rule.get("Event").is("Print"));
        for layer in on_printing.flat_map(|rule| rule.get("OCGs").items()) {
            let state = layer.get("Usage").get("Print").get("PrintState");
            states.extend(state.exists().then(|| (layer.identity(), !state.is("OFF"))));
        }
        Self { states, others_print: !settings.get("BaseState").is("OFF") }
    }

    /// `condition` is a layer, a rule about several, or nothing.
    pub fn prints(&self, condition: Value) -> bool {
        if !condition.get("Type").is("OCMD") {
            return self.is_on(condition);
        }
        if condition.get("VE").exists() {
            let mut terms_left = MOST_TERMS;
            return self.holds(condition.get("VE"), &mut terms_left);
        }
        let layers = condition.get("OCGs").items().filter(|layer| layer.exists());
        let states: Vec<bool> = layers.map(|layer| self.is_on(layer)).collect();
        match condition.get("P").name() {
            _ if states.is_empty() => true,
            b"AllOn" => !states.contains(&false),
            b"AnyOff" => states.contains(&false),
            b"AllOff" => !states.contains(&true),
            _ => states.contains(&true),
        }
    }

    fn is_on(&self, layer: Value) -> bool {
        !layer.exists() || self.states.get(&layer.identity()).copied().unwrap_or(self.others_print)
    }

    /// A layer, or `[/And ...]`, `[/Or ...]` or `[/Not ...]`.
    fn holds(&self, term: Value, terms_left: &mut usize) -> bool {
        let Some(fewer) = terms_left.checked_sub(1) else { return true };
        *terms_left = fewer;
        let mut parts = term.items().skip(1).map(|part| self.holds(part, terms_left));
        match term.item(0).name() {
            b"And" => parts.all(|holds| holds),
            b"Or" => parts.any(|holds| holds),
            b"Not" => !parts.any(|holds| holds),
            _ => self.is_on(term),
        }
    }
}
