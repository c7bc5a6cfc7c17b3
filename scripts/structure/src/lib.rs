//! Tests of the workspace's own shape, which the compiler and the linter do not check.

#![cfg(test)]

mod circles;
mod features;
mod modules;
