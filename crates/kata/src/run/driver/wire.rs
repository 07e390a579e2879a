//! Values as bytes. The driver has only `std`, so it cannot use serde.

use std::time::Duration;

pub trait Wire: Sized {
    fn put(&self, bytes: &mut Vec<u8>);
    /// Reads a value from the front of the bytes. `None` if they are cut short.
    fn take(bytes: &mut &[u8]) -> Option<Self>;

    fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.put(&mut bytes);
        bytes
    }
}

/// Implements `Wire` for a struct or an enum, given the names of its fields.
macro_rules! wire {
    (struct $name:ident { $($field:ident),* }) => {
        impl Wire for $name {
            fn put(&self, bytes: &mut Vec<u8>) {
                $(self.$field.put(bytes);)*
            }
            fn take(bytes: &mut &[u8]) -> Option<Self> {
                Some($name { $($field: Wire::take(bytes)?),* })
            }
        }
    };
    (enum $name:ident { $($variant:ident $({ $($field:ident),* })?),* }) => {
        impl Wire for $name {
            fn put(&self, bytes: &mut Vec<u8>) {
                match self {
                    $($name::$variant { $($($field),*)? } => {
                        stringify!($variant).to_owned().put(bytes);
                        $($($field.put(bytes);)*)?
                    })*
                }
            }
            fn take(bytes: &mut &[u8]) -> Option<Self> {
                Some(match &*String::take(bytes)? {
                    $(stringify!($variant) => $name::$variant { $($($field: Wire::take(bytes)?),*)? },)*
                    _ => return None,
                })
            }
        }
    };
}
pub(super) use wire;

/// Implements `Wire` for a type that fits in a `u64`.
macro_rules! number {
    ($name:ty, $to:expr, $from:expr) => {
        impl Wire for $name {
            fn put(&self, bytes: &mut Vec<u8>) {
                bytes.extend_from_slice(&u64::to_le_bytes($to(*self)));
            }
            fn take(bytes: &mut &[u8]) -> Option<Self> {
                let (number, rest) = bytes.split_first_chunk()?;
                *bytes = rest;
                $from(u64::from_le_bytes(*number))
            }
        }
    };
}
number!(u64, u64::from, Some);
number!(usize, |n| n as u64, |n| Some(n as usize));
number!(bool, u64::from, |n| Some(n != 0));
number!(char, u64::from, |n| char::from_u32(n as u32));
number!(Duration, |time: Duration| time.as_nanos().try_into().unwrap_or(u64::MAX), |n| Some(
    Duration::from_nanos(n)
));

impl Wire for String {
    fn put(&self, bytes: &mut Vec<u8>) {
        self.len().put(bytes);
        bytes.extend_from_slice(self.as_bytes());
    }
    fn take(bytes: &mut &[u8]) -> Option<Self> {
        let length = usize::take(bytes)?;
        String::from_utf8(bytes.split_off(..length)?.to_vec()).ok()
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn put(&self, bytes: &mut Vec<u8>) {
        self.len().put(bytes);
        self.iter().for_each(|item| item.put(bytes));
    }
    fn take(bytes: &mut &[u8]) -> Option<Self> {
        (0..usize::take(bytes)?).map(|_| T::take(bytes)).collect()
    }
}

impl<T: Wire> Wire for Option<T> {
    fn put(&self, bytes: &mut Vec<u8>) {
        self.is_some().put(bytes);
        self.iter().for_each(|item| item.put(bytes));
    }
    fn take(bytes: &mut &[u8]) -> Option<Self> {
        if bool::take(bytes)? { T::take(bytes).map(Some) } else { Some(None) }
    }
}
