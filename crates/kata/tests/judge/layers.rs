//! The layers run one way, and so do the files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::Visit;
use syn::{ItemMod, ItemUse, UseTree};

const LAYERS: [&str; 10] = [
    "figures", "text", "problem", "run", "paste", "judge", "explain", "compare", "practice",
    "commands",
];

/// A module's path from the crate's root.
type Module = Vec<String>;

/// The paths that a file imports, outside its tests.
#[derive(Default)]
struct Imports(Vec<Vec<String>>);

impl Imports {
    fn add(&mut self, tree: &UseTree, before: &[String]) {
        let with = |word: &syn::Ident| [before, &[word.to_string()]].concat();
        match tree {
            UseTree::Path(step) => self.add(&step.tree, &with(&step.ident)),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.add(tree, before)),
            UseTree::Name(name) => self.0.push(with(&name.ident)),
            UseTree::Rename(name) => self.0.push(with(&name.ident)),
            UseTree::Glob(_) => self.0.push(before.into()),
        }
    }
}

impl Visit<'_> for Imports {
    fn visit_item_use(&mut self, import: &ItemUse) {
        self.add(&import.tree, &[]);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.0.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
    }

    fn visit_item_mod(&mut self, _: &ItemMod) {}
}

fn read(path: &Path, module: Module, files: &mut BTreeMap<Module, Imports>) {
    if path.is_dir() {
        for path in path.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.file_stem().unwrap().display().to_string();
            let inner = module.iter().cloned().chain((name != "mod").then_some(name));
            read(&path, inner.collect(), files);
        }
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        let file = syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap();
        files.entry(module).or_default().visit_file(&file);
    }
}

/// Each pair of a file and another that it imports from.
fn imports() -> BTreeSet<(Module, Module)> {
    let mut files = BTreeMap::new();
    read(Path::new("src"), Module::new(), &mut files);
    let mut pairs = BTreeSet::new();
    for (from, imports) in &files {
        for path in &imports.0 {
            let mut to = from.clone();
            for word in path {
                match &**word {
                    "crate" => to.clear(),
                    "super" => drop(to.pop()),
                    "self" => {}
                    _ if files.contains_key(&[&to[..], std::slice::from_ref(word)].concat()) => {
                        to.push(word.clone())
                    }
                    _ => break,
                }
            }
            pairs.extend((to != *from && !to.is_empty()).then(|| (from.clone(), to)));
        }
    }
    assert!(pairs.len() > 200);
    pairs
}

#[test]
fn a_layer_imports_only_from_itself_and_those_before_it() {
    let depth = |module: &Module| LAYERS.iter().position(|layer| *layer == module[0]).unwrap();
    for (from, to) in imports() {
        assert!(depth(&to) <= depth(&from), "{from:?} imports {to:?}");
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut pairs = imports();
    // An import that nothing leads into, or out of, is in no circle.
    loop {
        let before = pairs.clone();
        pairs.retain(|(from, to)| {
            before.iter().any(|other| other.0 == *to) && before.iter().any(|other| other.1 == *from)
        });
        if pairs.len() == before.len() {
            break;
        }
    }
    let circles =
        Vec::from_iter(pairs.iter().map(|(a, b)| [a.join("::"), b.join("::")].join(" uses ")));
    assert!(circles.is_empty(), "{circles:#?}");
}
