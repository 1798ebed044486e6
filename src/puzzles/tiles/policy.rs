//! What the tasks of ordinary and odd boards share: the codes of moves, memory, and how time is divided.

use super::Direction;
use super::rules::slide::{Slider, push_step};
use crate::family::{Approach, Coded, Method, Metric, Plan, Standing, Tier};
use crate::puzzle::Move;
use crate::search::TraceNode;

/// The usual limit for a board that is too big for a proof.
pub const SECONDS_FOR_A_BIG_BOARD: f64 = 10.0;
/// The beam search's memory, for all workers together.
const BEAM_BYTES: usize = 240_000_000;
/// With tables for the proof, a narrow beam is enough.
const NARROW_BEAM_BYTES: usize = 16_000_000;
/// The most that a textbook heuristic derives for a goal.
const HEURISTIC_BYTES: u64 = 32_000_000;
/// Two moves more of lower bound take about six times as long, so a wider gap between the bounds will not close.
const HOPELESS_GAP: u32 = 14;

impl Coded for Direction {
    fn code(self) -> u8 {
        self as u8
    }

    fn from_code(code: u8) -> Option<Direction> {
        Direction::ALL.get(code as usize).copied()
    }
}

/// Without those that cancel.
pub fn codes_of(mut start: Slider, moves: &[Move]) -> Option<Vec<u8>> {
    let mut ways = Vec::new();
    start.play_all(moves).ok()?.into_iter().for_each(|way| push_step(&mut ways, way));
    Some(Direction::encode(ways))
}

pub fn length_of(codes: &[u8], metric: Metric) -> u32 {
    metric.length(&Direction::decode(codes).expect("moves are replayed before they are counted"))
}

/// Each single slide changes the colour of the blank's square, as on a chessboard.
pub fn possible_length(length: u32, blank_distance: usize, metric: Metric) -> u32 {
    if metric == Metric::Multi { length } else { length + (length + blank_distance as u32) % 2 }
}

/// A slide is named after its tile, so each node's board is worked out.
pub fn name_moves(
    trace: &[TraceNode<u8>],
    [start, goal]: [Slider; 2],
    method: Method,
) -> Option<Vec<TraceNode<Move>>> {
    let mut boards: Vec<Slider> = Vec::new();
    let name = |node: &TraceNode<u8>| {
        let root = if method == Method::Bidirectional && node.id == 1 { &goal } else { &start };
        let mut board = node.parent.map_or(Some(root), |parent| boards.get(parent as usize))?.clone();
        let step = match node.last {
            Some(code) => Some(board.step(Direction::from_code(code)?)?),
            None => None,
        };
        boards.push(board);
        Some(node.map(|_| step.expect("a node with a move slid a tile")))
    };
    trace.iter().map(name).collect()
}

pub const TRUSTED_PROVERS: &[&str] = &["ida-1", "textbook-1"];

/// `quick` has its bound from the prover of `auto`.
pub fn prover_revision(method: Method) -> &'static str {
    if method.has_improver() { "ida-1" } else { "textbook-1" }
}

pub fn beam_bytes(is_big: bool) -> usize {
    if is_big { BEAM_BYTES } else { NARROW_BEAM_BYTES }
}

pub fn plan_without_tables(tier: Tier, approach: &Approach, is_big: bool) -> Plan {
    let working_bytes = match approach.method.has_improver() {
        true => beam_bytes(is_big) as u64 + approach.kept_bytes().unwrap_or(0),
        false => approach.kept_bytes().unwrap_or(HEURISTIC_BYTES),
    };
    Plan { working_bytes, proves_without_tables: true, ..Plan::without_tables(tier) }
}

pub fn improving_share(standing: &Standing, is_big: bool) -> f64 {
    let is_early = standing.nodes < Standing::QUICK_PROOF_NODES;
    match standing.has_tables {
        // The proof is likely to be over at once, and then improving is a waste.
        true if is_early => 1e-6,
        _ if standing.gap() <= 8 => 0.1,
        true if !is_big => 0.1,
        true if standing.nodes > Standing::OPENING_NODES => 0.25,
        _ if is_early => 0.5,
        _ if standing.gap() > HOPELESS_GAP => 0.95,
        _ => 0.8,
    }
}
