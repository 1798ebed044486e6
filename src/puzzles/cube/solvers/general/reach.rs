//! Whether the allowed moves can reach a goal, and if not, why. Nothing is searched for that cannot be found.
//!
//! Counting pieces and parity would not do: ⟨R,U⟩ reaches only a sixth of the corners' orders. So a [`Chain`] decides.

use super::chain::Chain;
use super::posing::Starts;
use super::position::{Half, Lanes, SIDE};
use crate::cube::rules::flaw::piece_name;
use crate::cube::rules::move_set::MoveSet;
use crate::cube::rules::shuffle::Shuffle;
use crate::cube::rules::target::Marks;
use crate::family::Fault;
use crate::message::{Message, messages};

messages! { "cube.reach":
    out_of_reach(moves: &str, cause: Message) = "The moves {moves} cannot reach the goal: {cause}.";
    fixed(piece: Message) = "they never turn the {piece}, which has to change";
    misplaced(half: &str) = "they cannot bring every {half, select, edges {edge} other {corner and centre}} to its place";
    turned(half: &str) = "they cannot {half, select, edges {flip the edges} other {twist the corners}} as it needs";
    disordered(half: &str) = "they can bring each {half, select, edges {edge} other {corner}} to its place, but not all \
        at once";
    apart() = "they can put the corners right, or the edges, but not both at once";
}

/// What stands in the way, the plainest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Obstacle {
    /// No move turns this sticker's piece.
    Fixed(usize),
    Misplaced(Half),
    Turned(Half),
    /// Such as five in six orders of the corners, for R and U.
    Disordered(Half),
    /// Each half can be put right, but not both.
    Apart,
}

impl Obstacle {
    pub fn fault(self, allowed: MoveSet) -> Fault {
        let name = |half| if half == Half::Edges { "edges" } else { "corners" };
        let (cause, marks) = match self {
            Obstacle::Fixed(sticker) => {
                let mut slots = Half::BOTH.into_iter().flat_map(Half::slots);
                (fixed(piece_name(sticker)), slots.find(|slot| slot.contains(&sticker)).unwrap_or_default())
            }
            Obstacle::Misplaced(half) => (misplaced(name(half)), &[][..]),
            Obstacle::Turned(half) => (turned(name(half)), &[][..]),
            Obstacle::Disordered(half) => (disordered(name(half)), &[][..]),
            Obstacle::Apart => (apart(), &[][..]),
        };
        Fault { marks: marks.to_vec(), ..Fault::unsolvable(out_of_reach(&allowed.to_string(), cause)) }
    }
}

/// The group of a move set, as a chain for each half that takes that half's places first.
pub struct Group([Chain; 2]);

impl Group {
    pub fn new(allowed: MoveSet) -> Group {
        let generators: Vec<Shuffle> = allowed.twists().map(|twist| *Shuffle::of_twist(twist)).collect();
        let chain = |halves: [Half; 2]| {
            Chain::new(&generators, halves.into_iter().flat_map(Half::slots).map(|slot| slot[0]))
        };
        Group([[Half::Edges, Half::Corners], [Half::Corners, Half::Edges]].map(chain))
    }

    pub fn order(&self) -> f64 {
        self.0[0].order()
    }

    /// What the moves could do to take one of the starts to the goal.
    ///
    /// Each half is tried alone first. That names the cause, and spares a chain from going through all the ways to
    /// put one half right only to fail in the other each time.
    pub fn way(&self, starts: &Starts, goal: &[Lanes; 2]) -> Result<Shuffle, Obstacle> {
        let alone =
            Half::BOTH.map(|half| self.reaching_alone(half, &starts.0[half as usize], &goal[half as usize]));
        let [edges, corners] = match alone {
            [Ok(edges), Ok(corners)] => [edges, corners],
            failed => return Err(failed.into_iter().filter_map(Result::err).min().expect("a half failed")),
        };
        let marks = |lanes: [&Lanes; 2]| {
            let mut marks = [0; 54];
            Half::BOTH.into_iter().zip(lanes).for_each(|(half, lanes)| half.mark(lanes, &mut marks));
            marks
        };
        let (chain, goal) = (&self.0[Half::Corners as usize], marks(goal.each_ref()));
        let mut pairs = edges.iter().flat_map(|&edges| corners.iter().map(move |&corners| [edges, corners]));
        pairs.find_map(|pair| chain.way(&marks(pair), &goal)).ok_or(Obstacle::Apart)
    }

    /// The starts whose half can reach the goal's. If there are none, what stops the one that gets furthest.
    fn reaching_alone<'a>(
        &self,
        half: Half,
        starts: &'a [Lanes],
        goal: &Lanes,
    ) -> Result<Vec<&'a Lanes>, Obstacle> {
        let marks = |lanes: &Lanes| {
            let mut marks = [0; 54];
            half.mark(lanes, &mut marks);
            marks
        };
        let (goal, mut furthest) = (marks(goal), None);
        let reaches = |start: &&Lanes| {
            let obstacle = self.obstacle(half, &marks(start), &goal);
            furthest = furthest.max(obstacle);
            obstacle.is_none()
        };
        let reaching: Vec<&Lanes> = starts.iter().filter(reaches).collect();
        if reaching.is_empty() { Err(furthest.unwrap_or(Obstacle::Misplaced(half))) } else { Ok(reaching) }
    }

    fn obstacle(&self, half: Half, start: &Marks, goal: &Marks) -> Option<Obstacle> {
        let chain = &self.0[half as usize];
        let sideless = |marks: &Marks| marks.map(|mark| mark & !SIDE);
        if chain.way(start, goal).is_some() {
            None
        } else if let Some(place) =
            (0..54).find(|&place| start[place] != goal[place] && chain.never_moves(place))
        {
            Some(Obstacle::Fixed(place))
        } else if !chain.may_join(&sideless(start), &sideless(goal)) {
            Some(Obstacle::Misplaced(half))
        } else if !chain.may_join(start, goal) || chain.way(&sideless(start), &sideless(goal)).is_some() {
            Some(Obstacle::Turned(half))
        } else {
            Some(Obstacle::Disordered(half))
        }
    }
}
