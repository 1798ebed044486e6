// Generated from the Rust types by src/typescript.rs.
