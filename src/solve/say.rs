//! What a search says of itself.
#![allow(dead_code, reason = "each host has mishaps of its own")]

use crate::message::messages;

messages! { "solve":
    time_limit(seconds: f64) = "The search reached its time limit of {seconds} s.";
    interrupted() = "The search was interrupted.";
    memory_cap(megabytes: f64) = "The search reached its memory cap of {megabytes} MB.";
    search_memory_refused(megabytes: u64) =
        "Out of memory: this device would not give the search more than {megabytes} MB.";
    contradiction() = "The search contradicted itself, so its proof is dropped. Try again.";

    falling_back(from: &str, to: &str, megabytes: u64) =
        "Falling back from {from} to {to}, because this device would not give {megabytes} MB of memory.";
    moving_up(tier: &str) = "Building the {tier} tables, which is quicker than searching on.";

    max_depth_unused() = "The maximum depth is ignored. It is the depth of Korf's tables, which this search does not use, \
        and is no limit on the moves.";

    resumed(lower_bound: u32) = "Going on from a saved search: nothing shorter than {lower_bound} exists.";
    proven_earlier() = "This proof was saved by an earlier search.";
    bounds_revoked() = "A saved answer is kept, but its proof is from another release, so it is made again.";
    unsaved() = "The search could not be saved, so a later one will not go on from it.";
}

// The page's.
messages! { "solve":
    damaged_table() = "A stored table was damaged, so it is replaced.";
    failed_download(cause: &str) = "A table could not be downloaded ({cause}), so this device builds it.";
    unstored_tables() = "This browser would not store the tables, so the next visit has to get them again.";
    could_not_go_on(cause: &str) = "The search could not go on: {cause}. Try again.";
    pool_memory_refused(megabytes: u64) = "The search could not go on: this device would not give {megabytes} MB \
        of memory. Close other tabs or programs, then try again.";
}

// The native host's.
messages! { "solve":
    table_memory_refused(megabytes: u64) =
        "Out of memory: this device would not give the {megabytes} MB of memory that a table needs.";
    wrong_checksum(table: &str) =
        "The table {table} was built wrongly: it fails its checksum. This computer's memory may be faulty.";
    fewer_threads(running: usize, wanted: usize) =
        "Using {running} of {wanted} threads, because the system allows no more.";
    saved(folder: &str) = "The search is saved in {folder}, and the next one of this puzzle goes on from it.";
}

pub fn megabytes(bytes: u64) -> u64 {
    bytes.div_ceil(1_000_000)
}
