//! The surface of a cube with n x n cells on each face, and the flat nets that fold into it.
//!
//! If a problem draws the cube as a net, [`Net::fold`] it and go on using the sheet's own cells:
//!
//! ```
//! use dice_core::surface::Net;
//! use dice_core::{Cell, Direction, Grid};
//!
//! let rows = ["  ##", "  ##", "########", "########", "  ##", "  ##"];
//! let sheet = Grid::from_ragged_lines(rows, b' ');
//! let net = Net::fold(&sheet.map(|&cell| cell == b'#')).unwrap();
//! // A step east off the top tile comes down onto the tile that is glued to that edge.
//! let step = net.step(Cell::new(0, 3), Direction::East);
//! assert_eq!(step, (Cell::new(2, 5), Direction::South));
//! ```
//!
//! If it draws none, take a [`Surface`], whose cells are [`Spot`]s. A `Surface` also makes the
//! [`Twist`]s of a Rubik's cube.

mod cube;
mod net;
mod shuffle;
mod spot;
mod twist;
mod view;

pub use self::cube::Surface;
pub use self::net::{Net, Tile};
pub use self::spot::Spot;
pub use self::twist::Twist;
