//! A maze with a rule, as the pencil solver sees it: its states become junctions and corridors.

use super::pencil::{CROSSING_COST, GLANCE_COST, Map, TURN_COST, Way, pull, within_attention};
use crate::grid::Side;
use crate::maze::Network;
use crate::maze::states::{State, States};

/// One end of a move between two states. The other state has the other end.
#[derive(Clone, Copy)]
struct End {
    other: State,
    /// The side of this state's cell that it uses, or `None` for a leap.
    side: Option<Side>,
    /// Whether the move may be made from this end.
    is_allowed: bool,
}

pub struct Graph<'a> {
    network: &'a Network,
    states: &'a States,
    /// For each state, its ends that lead somewhere worth following.
    ends: Vec<Vec<End>>,
    /// For each state, how many of its ends are dismissed at a glance.
    glances: Vec<u32>,
}

impl<'a> Graph<'a> {
    /// Dead ends of up to `glance_depth` states are left out.
    pub fn new(network: &'a Network, states: &'a States, glance_depth: usize) -> Self {
        let mut ends: Vec<Vec<End>> = states.all().map(|_| Vec::new()).collect();
        for from in states.all() {
            for step in states.steps_from(from).iter().filter(|step| step.to != from) {
                // The search stops at the finish, but a corridor is traced the same from either end.
                let back = End {
                    other: from,
                    side: step.opening.map(|side| network.arrival(side)),
                    is_allowed: step.to == states.finish,
                };
                match ends[from as usize].iter_mut().find(|end| end.other == step.to) {
                    Some(end) => end.is_allowed = true,
                    None => {
                        ends[from as usize].push(End {
                            other: step.to,
                            side: step.opening,
                            is_allowed: true,
                        });
                        ends[step.to as usize].push(back);
                    }
                }
            }
        }
        let mut graph = Self { network, states, glances: vec![0; ends.len()], ends };
        (0..glance_depth).for_each(|_| graph.dismiss_tips());
        graph
    }

    fn is_door(&self, state: State) -> bool {
        state == States::START || state == self.states.finish
    }

    fn dismiss_tips(&mut self) {
        let is_tip = |&state: &State| self.ends[state as usize].len() == 1 && !self.is_door(state);
        for tip in self.states.all().filter(is_tip).collect::<Vec<_>>() {
            if let Some(End { other, .. }) = self.ends[tip as usize].pop() {
                self.ends[other as usize].retain(|end| end.other != tip);
                self.glances[other as usize] += 1;
            }
        }
    }

    /// The end at `state` of its move to or from `other`, as a place among its ends.
    fn place_of(&self, state: State, other: State) -> usize {
        self.ends[state as usize].iter().position(|end| end.other == other).unwrap_or_default()
    }

    /// Whether a solver who arrives here has more than one way on.
    pub fn is_choice(&self, state: State) -> bool {
        let ends = &self.ends[state as usize];
        let can_turn_back = state != States::START && ends.iter().all(|end| end.is_allowed);
        ends.iter().filter(|end| end.is_allowed).count() > 1 + usize::from(can_turn_back)
    }

    /// A corridor can be walked both ways all along, so any state beside a one-way move is a junction.
    fn is_junction(&self, state: State) -> bool {
        let is_two_way = |end: &End| {
            end.is_allowed && self.ends[end.other as usize][self.place_of(end.other, state)].is_allowed
        };
        let ends = &self.ends[state as usize];
        self.is_door(state) || !(ends.is_empty() || (ends.len() == 2 && ends.iter().all(is_two_way)))
    }

    /// Traces a corridor to the next junction: that state, the place of the end by which it arrives, and the cost.
    fn follow(&self, mut from: State, mut end: End) -> (State, usize, f32) {
        let (grid, mut cost) = (&*self.network.grid, 0.0);
        loop {
            let (state, place) = (end.other, self.place_of(end.other, from));
            // A leap must be looked for, as the far end of a tunnel must.
            let is_hidden = end.side.is_none_or(|side| self.network.is_tunnel(side));
            cost += 1.0
                + GLANCE_COST * self.glances[state as usize] as f32
                + CROSSING_COST * f32::from(is_hidden);
            if self.is_junction(state) {
                return (state, place, within_attention(cost));
            }
            let ends = &self.ends[state as usize];
            (from, end) = (state, ends[1 - place]);
            let is_straight = ends[place].side.zip(end.side).is_some_and(|(a, b)| grid.are_opposite(a, b));
            cost += TURN_COST * f32::from(!is_straight);
        }
    }

    pub fn map(&self) -> Map {
        let (grid, states) = (&*self.network.grid, self.states);
        // In the order of their cells, as in a plain maze.
        let mut junctions: Vec<State> = states.all().filter(|&state| self.is_junction(state)).collect();
        junctions.sort_by_key(|&state| states.cell(state));
        let (mut numbers, mut first_way) = (vec![0; self.ends.len()], vec![0]);
        for (number, &state) in junctions.iter().enumerate() {
            numbers[state as usize] = number as u32;
            first_way.push(first_way[number] + self.ends[state as usize].len() as u32);
        }
        let mut ways: Vec<Way> = Vec::new();
        for &state in &junctions {
            for &end in &self.ends[state as usize] {
                let (far, place, cost) = self.follow(state, end);
                let (to, ahead) = (numbers[far as usize], end.side.map(|side| grid.pair(side).1));
                let back = first_way[to as usize] + place as u32;
                let step = [states.cell(state), ahead.unwrap_or(states.cell(end.other))];
                let pull = if end.is_allowed { pull(grid, step, states.cell(states.finish)) } else { 0.0 };
                // A corridor has one cost, from whichever end it was traced first.
                ways.push(Way { to, back, cost: ways.get(back as usize).map_or(cost, |way| way.cost), pull });
            }
        }
        Map { first_way, ways, doors: [States::START, states.finish].map(|state| numbers[state as usize]) }
    }
}
