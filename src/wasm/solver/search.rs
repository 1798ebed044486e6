//! The page's side of a search: its session, which lives on the main thread.

use wasm_bindgen::prelude::*;

use crate::request::problem;
use crate::solve::page::{Failure, Mishap};
use crate::solve::saved::{self, Store};
use crate::solve::{self, Halt};
use crate::wasm::{from_js, to_js};

#[wasm_bindgen]
extern "C" {
    /// `www/src/engine/proofs.ts`
    pub type ProofStore;
    #[wasm_bindgen(method, js_name = get)]
    fn get_text(this: &ProofStore, name: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = set)]
    fn set_text(this: &ProofStore, name: &str, text: &str) -> bool;
    #[wasm_bindgen(method, js_name = remove)]
    fn remove_text(this: &ProofStore, name: &str);
    #[wasm_bindgen(method, js_name = names)]
    fn list_names(this: &ProofStore) -> Vec<String>;
}

impl Store for ProofStore {
    fn get(&self, name: &str) -> Option<String> {
        self.get_text(name)
    }

    fn set(&self, name: &str, text: &str) -> bool {
        self.set_text(name, text)
    }

    fn remove(&self, name: &str) {
        self.remove_text(name);
    }

    fn names(&self) -> Vec<String> {
        self.list_names()
    }
}

/// Moves a list of version 1 proofs into the store, and returns whether the list can go.
#[wasm_bindgen(js_name = moveProofsOver)]
pub fn move_proofs_over(list: &str, store: &ProofStore) -> bool {
    saved::version_1::move_over(list, store, |draft, options| {
        problem(&serde_json::from_value(draft).ok()?, &serde_json::from_value(options).ok()?).ok()
    })
}

#[wasm_bindgen]
pub struct Session(solve::Session);

#[wasm_bindgen]
impl Session {
    /// A session, or the final answer if there is nothing to search for.
    #[wasm_bindgen(unchecked_return_type = "Session | import('../messages').Answer")]
    pub fn open(draft: JsValue, options: JsValue) -> Result<JsValue, JsError> {
        match problem(&from_js(draft)?, &from_js(options)?) {
            Ok(problem) => Ok(Session(solve::Session::new(problem)).into()),
            Err(answer) => to_js(&answer),
        }
    }

    #[wasm_bindgen(js_name = timeLimit)]
    pub fn time_limit(&self) -> f64 {
        self.0.problem().time_limit
    }

    #[wasm_bindgen(unchecked_return_type = "import('../messages').Rung[]")]
    pub fn ladder(&self, workers: usize) -> Result<JsValue, JsError> {
        to_js(&Vec::from_iter(self.0.ladder().iter().map(|plan| plan.rung(workers))))
    }

    #[wasm_bindgen(unchecked_return_type = "import('../messages').Rung")]
    pub fn rung(&self, workers: usize) -> Result<JsValue, JsError> {
        to_js(&self.0.plan().rung(workers))
    }

    /// Whether `choose` needs to be told what is at hand.
    #[wasm_bindgen(js_name = hasChoice)]
    pub fn has_choice(&self) -> bool {
        self.0.problem().tier.is_none() && self.0.ladder().len() > 1
    }

    pub fn choose(&mut self, at_hand: Vec<String>) {
        self.0.choose(|table| at_hand.contains(&table.name));
    }

    #[wasm_bindgen(js_name = fallBack)]
    pub fn fall_back(&mut self, refused_bytes: f64) -> bool {
        self.0.fall_back(refused_bytes as u64)
    }

    #[wasm_bindgen(js_name = survivesLossOfWorkers)]
    pub fn survives_loss_of_workers(&mut self) -> bool {
        self.0.survives_loss_of_workers()
    }

    pub fn start(&mut self, workers: usize) {
        self.0.start(workers);
    }

    pub fn wanted(&self) -> Option<String> {
        self.0.wanted().map(|table| table.name.clone())
    }

    #[wasm_bindgen(js_name = tableReady)]
    pub fn table_ready(&mut self, name: &str) {
        self.0.table_ready(name);
    }

    pub fn order(&mut self, worker: usize, seconds: f64) -> Result<JsValue, JsError> {
        to_js(&self.0.order(worker, seconds))
    }

    pub fn report(&mut self, worker: usize, report: JsValue) -> Result<(), JsError> {
        from_js(report).map(|report| self.0.report(worker, report))
    }

    pub fn length(&self) -> Option<u32> {
        self.0.length()
    }

    #[wasm_bindgen(js_name = isFinished)]
    pub fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    #[wasm_bindgen(js_name = isContradicted)]
    pub fn is_contradicted(&self) -> bool {
        self.0.is_contradicted()
    }

    #[wasm_bindgen(unchecked_return_type = "import('../messages').Answer")]
    pub fn progress(&self, seconds: f64) -> Result<JsValue, JsError> {
        to_js(&self.0.progress(seconds))
    }

    #[wasm_bindgen(unchecked_return_type = "import('../messages').Answer")]
    pub fn conclude(
        &mut self,
        store: &ProofStore,
        seconds: f64,
        #[wasm_bindgen(unchecked_param_type = "import('../messages').Failure | undefined")] failure: JsValue,
    ) -> Result<JsValue, JsError> {
        to_js(&self.0.conclude(store, seconds, from_js::<Option<Failure>>(failure)?.map(Halt::from)))
    }

    pub fn note(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "import('../messages').Mishap")] mishap: JsValue,
    ) -> Result<(), JsError> {
        from_js::<Mishap>(mishap).map(|mishap| self.0.remark(mishap.into()))
    }

    #[wasm_bindgen(unchecked_return_type = "import('../messages').Message[]")]
    pub fn remarks(&self) -> Result<JsValue, JsError> {
        to_js(&self.0.remarks())
    }

    /// Anything but a sound proof of this puzzle is ignored as `earlier`, and anything but a solution as `known`.
    pub fn resume(&mut self, store: &ProofStore, earlier: JsValue, known: JsValue) -> bool {
        let known = from_js::<Option<Vec<_>>>(known).ok().flatten().unwrap_or_default();
        self.0.resume(store, from_js::<Option<_>>(earlier).ok().flatten().as_ref(), &known)
    }

    #[wasm_bindgen(unchecked_return_type = "import('../messages').SavedProof | null")]
    pub fn snapshot(&self, seconds: f64) -> Result<JsValue, JsError> {
        to_js(&self.0.snapshot(seconds))
    }

    #[wasm_bindgen(js_name = saveIfDue)]
    pub fn save_if_due(&mut self, store: &ProofStore, seconds: f64) {
        self.0.save_if_due(store, seconds);
    }
}
