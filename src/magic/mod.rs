//! The magic systems. Each is a folder, and none names another.

pub mod evocation;
pub mod improvised;
pub mod invocation;
