//! The page's side of a search: its coordinator, which lives on the main thread.

use wasm_bindgen::prelude::*;

use super::table_named;
use crate::solve::{Coordinator, Halt, Plan, Problem};
use crate::wasm::{from_js, to_js};

/// A checked puzzle with its options.
#[wasm_bindgen]
pub struct Request(Problem);

#[wasm_bindgen]
impl Request {
    /// The final answer if there is nothing to search for, else null.
    pub fn refusal(draft: JsValue, options: JsValue) -> Result<JsValue, JsError> {
        to_js(&Problem::new(&from_js(draft)?, &from_js(options)?).err())
    }

    #[wasm_bindgen(constructor)]
    pub fn new(draft: JsValue, options: JsValue) -> Result<Request, JsError> {
        let problem = Problem::new(&from_js(draft)?, &from_js(options)?);
        problem.map(Request).map_err(|answer| JsError::new(&answer.message.unwrap_or_default()))
    }

    /// The plans that differ for this request, from `starter` up.
    pub fn ladder(&self) -> Result<JsValue, JsError> {
        to_js(&Plan::ladder(&self.0))
    }

    #[wasm_bindgen(js_name = memoryBytes)]
    pub fn memory_bytes(&self, tier: JsValue, workers: usize) -> Result<f64, JsError> {
        Ok(Plan::new(&self.0, from_js(tier)?).memory_bytes(workers) as f64)
    }

    #[wasm_bindgen(js_name = timeLimit)]
    pub fn time_limit(&self) -> f64 {
        self.0.time_limit()
    }

    /// The key to save this request's search under.
    pub fn identity(&self) -> String {
        self.0.identity()
    }
}

#[wasm_bindgen]
pub struct Search(Coordinator);

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(constructor)]
    pub fn new(request: &Request) -> Search {
        Search(Coordinator::new(request.0.clone(), crate::Tier::Starter, 1))
    }

    pub fn restart(&mut self, tier: JsValue, workers: usize) -> Result<(), JsError> {
        self.0.restart(from_js(tier)?, workers);
        Ok(())
    }

    pub fn wanted(&self) -> Option<String> {
        self.0.wanted().map(|table| table.to_string())
    }

    #[wasm_bindgen(js_name = tableReady)]
    pub fn table_ready(&mut self, name: &str) -> Result<(), JsError> {
        table_named(name).map(|table| self.0.table_ready(table))
    }

    pub fn order(&mut self, worker: usize) -> Result<JsValue, JsError> {
        to_js(&self.0.order(worker))
    }

    pub fn report(&mut self, worker: usize, report: JsValue) -> Result<(), JsError> {
        from_js(report).map(|report| self.0.report(worker, report))
    }

    #[wasm_bindgen(js_name = isFinished)]
    pub fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    pub fn conclude(&self, seconds: f64, time_limit: f64) -> Result<JsValue, JsError> {
        to_js(&self.0.conclude(seconds, Halt::after(seconds, time_limit)))
    }

    pub fn progress(&self, seconds: f64) -> Result<JsValue, JsError> {
        to_js(&self.0.progress(seconds))
    }

    pub fn save(&self) -> Result<JsValue, JsError> {
        to_js(&self.0.save())
    }

    /// Whether `saved` was a search of this puzzle; anything else is ignored.
    pub fn resume(&mut self, saved: JsValue) -> bool {
        from_js(saved).is_ok_and(|saved| self.0.resume(&saved))
    }

    /// The length of the best answer so far.
    pub fn length(&self) -> Option<u32> {
        self.0.upper_bound()
    }
}
