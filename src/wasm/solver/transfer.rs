//! Tables on their way in and out of a worker's memory: fetched, read from storage, or to be stored.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{
    AbortSignal, ReadableStreamDefaultReader, ReadableStreamReadResult, RequestCache, RequestInit, Response,
};

use super::table_named;
use super::work::SHELF;
use crate::family::Table;
use crate::table::file::{self, Encoding, TableReader};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = fetch)]
    fn global_fetch(url: &str, init: &RequestInit) -> Promise;

    /// A promise, with a `then` that takes a callback that JavaScript owns.
    type Thenable;
    #[wasm_bindgen(method)]
    fn then(this: &Thenable, callback: JsValue) -> Promise;
}

/// Rust's futures need `Atomics.waitAsync` in a threaded build, which not every browser has, so this chains promises.
fn after(promise: Promise, step: impl FnOnce(JsValue) -> Result<JsValue, JsValue> + 'static) -> Promise {
    promise.unchecked_ref::<Thenable>().then(Closure::once_into_js(step))
}

/// A table that is arriving, part by part, straight into its final memory.
#[wasm_bindgen]
pub struct IncomingTable {
    table: &'static Table,
    /// Shared with the callbacks of a fetch, and taken when the table is whole.
    reader: Rc<RefCell<Option<TableReader>>>,
    stream: Rc<RefCell<Option<ReadableStreamDefaultReader>>>,
}

/// The callback of a fetch that failed is never called, nor dropped, and must not keep the table's memory.
impl Drop for IncomingTable {
    fn drop(&mut self) {
        self.reader.take();
        self.stream.take();
    }
}

fn with_reader<T>(slot: &RefCell<Option<TableReader>>, act: impl FnOnce(&mut TableReader) -> T) -> T {
    act(slot.borrow_mut().as_mut().expect("a table is not read after it is finished"))
}

fn push(reader: &mut TableReader, bytes: &Uint8Array) -> Result<(), JsError> {
    // A piece at a time, so that a whole part is never in memory twice.
    const PIECE: u32 = 1 << 16;
    let mut pieces = (0..bytes.length()).step_by(PIECE as usize);
    Ok(pieces.try_for_each(|start| reader.push(&bytes.subarray(start, start + PIECE).to_vec()))?)
}

#[wasm_bindgen]
impl IncomingTable {
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str) -> Result<IncomingTable, JsError> {
        let table = table_named(name)?;
        let reader = Rc::new(RefCell::new(Some(TableReader::new(name, table.words)?)));
        Ok(IncomingTable { table, reader, stream: Rc::default() })
    }

    #[wasm_bindgen(js_name = nextPart)]
    pub fn next_part(&self) -> Option<usize> {
        with_reader(&self.reader, |reader| reader.next_part())
    }

    pub fn progress(&self) -> f32 {
        with_reader(&self.reader, |reader| reader.progress())
    }

    /// Takes the next part whole.
    #[wasm_bindgen(js_name = pushPart)]
    pub fn push_part(&self, bytes: &Uint8Array) -> Result<(), JsError> {
        with_reader(&self.reader, |reader| {
            reader.restart_part();
            push(reader, bytes)?;
            Ok(reader.end_part()?)
        })
    }

    /// Starts fetching the next part. A retry goes past the browser's cache, which may hold the bad copy.
    #[wasm_bindgen(unchecked_return_type = "Promise<void>")]
    pub fn fetch(&self, url: &str, signal: &AbortSignal, is_retry: bool) -> Promise {
        with_reader(&self.reader, TableReader::restart_part);
        let init = RequestInit::new();
        init.set_signal(Some(signal));
        init.set_cache(if is_retry { RequestCache::Reload } else { RequestCache::Default });
        let stream = self.stream.clone();
        after(global_fetch(url, &init), move |response| {
            let response: Response = response.unchecked_into();
            let body = response.body().filter(|_| response.ok());
            let body =
                body.ok_or_else(|| JsError::new(&format!("the server answered {}", response.status())))?;
            stream.replace(Some(body.get_reader().unchecked_into()));
            Ok(JsValue::UNDEFINED)
        })
    }

    /// Inflates the next chunk of the fetch, and resolves to whether the part is complete.
    #[wasm_bindgen(js_name = readChunk, unchecked_return_type = "Promise<boolean>")]
    pub fn read_chunk(&self) -> Promise {
        let slot = self.reader.clone();
        after(self.stream.borrow().as_ref().expect("a fetch comes first").read(), move |chunk| {
            let chunk: ReadableStreamReadResult = chunk.unchecked_into();
            let is_done = chunk.get_done() == Some(true);
            with_reader(&slot, |reader| match is_done {
                true => Ok(reader.end_part()?),
                false => push(reader, &chunk.get_value().unchecked_into()),
            })?;
            Ok(is_done.into())
        })
    }

    /// Puts the table on the shelf, if it is whole and has the manifest's checksum.
    pub fn finish(&self, checksum: u64) -> Result<(), JsError> {
        let reader = self.reader.take().expect("a table is finished once");
        SHELF.put(&self.table.name, reader.finish(checksum)?);
        Ok(())
    }
}

/// One part of a table on the shelf, as it is stored; nothing past the last.
#[wasm_bindgen(js_name = storedPart)]
pub fn stored_part(name: &str, part: usize) -> Result<Option<Uint8Array>, JsError> {
    let words = SHELF.expect(name);
    Ok((part < file::part_count(words.bytes().len())).then(|| {
        let (header, body) =
            (file::part_header(name, &words, part, Encoding::Plain), file::part_body(&words, part));
        let bytes = Uint8Array::new_with_length((header.len() + body.len()) as u32);
        bytes.subarray(0, header.len() as u32).copy_from(&header);
        bytes.subarray(header.len() as u32, bytes.length()).copy_from(body);
        bytes
    }))
}
