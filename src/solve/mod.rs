//! How the two bounds of a search meet. It sees a puzzle only as a [`Task`](crate::family::Task).
//!
//! A [`Session`] chooses the tables, saves and resumes. Its coordinator holds the search's state as plain data and
//! gives out [`Order`]s. A [`Worker`] carries one out, and its [`Report`] goes back. Nothing here has a thread, a
//! clock or a file: the page and the native host supply those.

mod answer;
mod coordinator;
mod list;
mod order;
mod outlook;
#[cfg(any(test, target_arch = "wasm32"))]
#[cfg_attr(test, allow(dead_code, reason = "only their types are exported"))]
pub(crate) mod page;
mod problem;
mod proof;
pub(crate) mod saved;
pub(crate) mod say;
mod session;
mod stop;
#[cfg(test)]
mod tests;
mod worker;

pub use answer::{Activity, Answer, Status};
#[cfg(target_arch = "wasm32")]
pub(crate) use order::Job;
pub(crate) use order::{Order, Report};
pub use outlook::{Offer, Outlook};
pub(crate) use problem::Problem;
pub(crate) use session::Session;
pub(crate) use stop::Halt;
pub use stop::Stop;
pub(crate) use worker::Worker;
