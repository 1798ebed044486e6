//! One beam search, kept whole, and what it teaches.
//!
//! In each layer the scores, through a softmax, say how likely each board is to lead to the answer. Afterwards the board
//! that did is known. The loss is the cross-entropy of the two, summed over the layers.

use rand::{Rng, RngExt};

use crate::gradient::Gradient;
use crate::quick::beam::{Beam, Node, Outcome};
use crate::quick::plan::Plan;
use crate::quick::score::{Scorer, WINDOW_DIVISOR};
use crate::quick::weights::{PARTS, Staged, Weights};
use crate::quick::windows::Cell;
use crate::tiles::Board;

/// Going back a layer, this share of the credit passes to the boards that the scores favour, as in TD(λ). One winner
/// is mostly luck, and a later layer's scores speak for many boards.
const TRUST: f32 = 0.06;
/// Moves with less blame than this are sampled, since most have almost none.
const SMALL_BLAME: f32 = 0.3;

struct Layer {
    nodes: Vec<Node>,
    boards: Vec<Cell>,
    stage: i32,
}

pub struct Game {
    plan: Plan,
    beam: Beam,
    layers: Vec<Layer>,
    pub manhattan: u32,
    /// `None` if the beam got stuck. The board nearest to the goal then counts as its answer.
    pub length: Option<u32>,
}

impl Game {
    pub fn play(puzzle: [&Board; 2], plan: Plan, weights: &Weights) -> Game {
        let mut beam = Beam::new(puzzle, plan, true, weights).expect("a narrow beam fits in memory");
        let manhattan = beam.layer[0].summary.manhattan.into();
        let mut layers = Vec::new();
        let outcome = loop {
            if beam.depth as usize == layers.len() {
                layers.push(Layer {
                    nodes: beam.layer.clone(),
                    boards: beam.boards.clone(),
                    stage: beam.stage,
                });
            }
            if let Some(outcome) = beam.work(&mut 0) {
                break outcome;
            }
        };
        layers.truncate(beam.record.depth as usize + 1);
        let length = matches!(outcome, Outcome::Solved(_)).then_some(layers.len() as u32);
        Game { plan, beam, layers, manhattan, length }
    }

    pub fn scorer(&self) -> &Scorer {
        &self.beam.scorer
    }

    /// A score is the sum of what each move on the way added, so a move is to blame for the errors of all the boards
    /// that come of it. Near the root those cancel.
    pub fn blame(&self, gradient: &mut Gradient, rng: &mut impl Rng) {
        let slots = self.plan.slots() as u32;
        let mut credits = vec![0.0; self.layers[self.layers.len() - 1].nodes.len()];
        credits[(self.beam.record.link / slots) as usize] = 1.0;
        let mut blames: Vec<Staged<f32>> = vec![[0.0; 2]; credits.len()];
        for [before, layer] in self.layers.array_windows().rev() {
            let mut parents_credits = vec![0.0; before.nodes.len()];
            let mut parents_blames = vec![[0.0; 2]; before.nodes.len()];
            let stage = layer.stage as f32 / PARTS as f32;
            // Where nothing was dropped, the scores decided nothing.
            let is_contested = 2 * layer.nodes.len() > self.plan.width;
            for (index, (node, chance)) in layer.nodes.iter().zip(layer.chances(self.scorer())).enumerate() {
                let (parent, (way, steps)) =
                    ((node.link / slots) as usize, self.plan.move_in(node.link % slots));
                let error = if is_contested { credits[index] - chance } else { 0.0 };
                let blame = [blames[index][0] + error, blames[index][1] + error * stage];
                parents_credits[parent] += credits[index] + TRUST * (chance - credits[index]);
                parents_blames[parent] = [0, 1].map(|it| parents_blames[parent][it] + blame[it]);

                let odds = (blame[0].abs() / SMALL_BLAME).min(1.0);
                if rng.random::<f32>() < odds {
                    let places = before.boards.len() / before.nodes.len();
                    let board = &before.boards[parent * places..][..places];
                    gradient.add_move(
                        before.nodes[parent].summary,
                        board,
                        way,
                        steps,
                        blame.map(|it| it / odds),
                    );
                }
            }
            (credits, blames) = (parents_credits, parents_blames);
        }
    }
}

impl Layer {
    fn chances(&self, scorer: &Scorer) -> impl Iterator<Item = f32> {
        let scores: Vec<i32> =
            self.nodes.iter().map(|node| scorer.score(&node.summary, self.stage)).collect();
        let lowest = scores.iter().copied().min().unwrap_or(0);
        let unit = (PARTS * PARTS * WINDOW_DIVISOR) as f32;
        let odds: Vec<f32> = scores.iter().map(|score| ((lowest - score) as f32 / unit).exp()).collect();
        let total: f32 = odds.iter().sum();
        odds.into_iter().map(move |it| it / total)
    }
}
