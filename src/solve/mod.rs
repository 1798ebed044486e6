//! Which solvers and tables serve a request, and how their two bounds meet.
//!
//! A [`Coordinator`] holds a search's state as plain data and gives out [`Order`]s. A [`Worker`] carries
//! one out with the tables on a [`Shelf`], and its [`Report`] goes back. Nothing here has a thread, a clock
//! or a file: the page and the native host supply those.

mod answer;
mod catalog;
mod coordinator;
mod effort;
#[cfg(not(target_arch = "wasm32"))]
mod manifest;
mod options;
mod order;
mod outlook;
mod plan;
mod problem;
mod proof;
#[cfg(any(test, target_arch = "wasm32"))]
mod saved;
mod shelf;
mod solvers;
mod stop;
#[cfg(test)]
mod tests;
mod worker;

pub use answer::{Activity, Answer, Status};
pub(crate) use catalog::Table;
pub(crate) use coordinator::Coordinator;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use manifest::{Entry, Manifest};
pub use options::{Method, Options, Tier};
pub(crate) use order::{Order, Report};
pub use outlook::{Offer, Outlook};
pub(crate) use plan::Plan;
pub(crate) use problem::Problem;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use saved::SavedProof;
pub(crate) use shelf::Shelf;
pub(crate) use stop::Halt;
pub use stop::Stop;
pub(crate) use worker::Worker;
