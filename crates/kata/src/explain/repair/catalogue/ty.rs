//! A type, as rustc writes it.

/// One that is not known may be anything.
#[derive(Clone, Default, PartialEq)]
pub struct Type(pub Option<String>);

impl Type {
    pub fn is(&self, name: &str) -> bool {
        self.0.as_deref() == Some(name)
    }

    /// The type behind any references, if it is known.
    pub fn referent(&self) -> Option<&str> {
        Some(self.0.as_ref()?.trim_start_matches("&mut ").trim_start_matches('&'))
    }

    /// Whether the two may be the same, apart from references.
    pub fn is_like(&self, other: &Type) -> bool {
        self.referent().zip(other.referent()).is_none_or(|(own, others)| own == others)
    }

    pub fn is_reference(&self) -> bool {
        self.0.as_deref() != self.referent()
    }

    pub fn is_lent_mutably(&self) -> bool {
        self.0.as_ref().is_some_and(|name| name.starts_with("&mut "))
    }

    pub fn may_be(&self, name: &str) -> bool {
        self.0.is_none() || self.is(name)
    }

    pub fn is_number(&self) -> bool {
        let size = self.0.as_ref().and_then(|name| name.strip_prefix(['u', 'i']));
        size.is_some_and(|size| size == "size" || size.parse::<u8>().is_ok())
    }

    pub fn is_cell(&self) -> bool {
        self.is("char") || self.is("u8")
    }

    pub fn is_list(&self) -> bool {
        self.referent().is_some_and(|name| name.starts_with("Vec<") || name.starts_with('['))
    }

    /// The values that may stand for a blank.
    pub fn blanks(&self) -> &'static [&'static str] {
        match self.referent() {
            Some("char") => &["'.'"],
            Some("u8") => &["0", "b'.'"],
            Some(name) if name.starts_with("Option<") => &["None"],
            _ if self.is_number() => &["0"],
            _ => &[],
        }
    }
}
