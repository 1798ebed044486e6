//! Whole solves, checked against what only a puzzle knows of itself.

mod pocket;
