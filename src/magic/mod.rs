//! The magic systems. Each is a folder, and none names another.

pub mod ether;
pub mod evocation;
pub mod faith;
pub mod hedge;
pub mod improvised;
pub mod invocation;
