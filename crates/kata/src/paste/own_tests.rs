//! Prepares the tests that a learner wrote in an attempt.

use syn::visit::{self, Visit};

use super::splice::Splices;
use super::syntax;

/// The source with each test put under the judge's limits, if it parses and has any.
pub fn limited(source: &str) -> Option<String> {
    if !source.contains("test") {
        return None;
    }
    let source = syntax::without_shebang(source);
    let rewrite = |file: &syn::File| {
        let mut tests = Tests::default();
        tests.visit_file(file);
        tests.found.then(|| tests.edits.apply(source))
    };
    syntax::with_parsed(source, rewrite).ok()?
}

#[derive(Default)]
struct Tests {
    found: bool,
    edits: Splices,
}

impl Visit<'_> for Tests {
    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        if function.attrs.iter().any(marks_a_test) {
            self.found = true;
            self.edits.first_in(&function.block, "::kata_driver::cases::limit_test();");
        }
        visit::visit_item_fn(self, function);
    }
}

fn marks_a_test(attribute: &syn::Attribute) -> bool {
    let name = attribute.path().segments.last();
    name.is_some_and(|name| name.ident == "test" || name.ident == "rstest")
}
