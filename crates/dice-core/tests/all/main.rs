//! The library's tests, in one program so that they link once.

mod basics;
mod block;
mod both_ends;
mod facts;
mod input;
mod orientation;
mod panics;
mod polycube;
mod search;
mod shapes;
mod solid;
mod surface;
mod tour;
mod twist;
