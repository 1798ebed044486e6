//! Every declared message. The linker gathers them, so no list has to be kept.

pub struct Declaration {
    pub code: &'static str,
    /// Each name, and its type in TypeScript.
    pub parameters: &'static [(&'static str, &'static str)],
    pub english: &'static str,
}

inventory::collect!(Declaration);

/// In the order of their codes.
pub fn declarations() -> Vec<&'static Declaration> {
    let mut all: Vec<_> = inventory::iter::<Declaration>.into_iter().collect();
    all.sort_by_key(|declaration| declaration.code);
    all
}

/// The type that a catalogue in the page is checked against.
pub fn typescript() -> String {
    let member = |Declaration { code, parameters, english }: &Declaration| {
        let fields: Vec<String> = parameters.iter().map(|(name, kind)| format!("{name}: {kind}")).collect();
        let fields = if fields.is_empty() { "[name: string]: never".to_owned() } else { fields.join(", ") };
        format!("/** {} */\n\"{code}\": {{ {fields} }},\n", english.replace("*/", "*\\/"))
    };
    let members: String = declarations().into_iter().map(member).collect();
    format!(
        "\n/**\n * Each message's English, code and arguments.\n */\nexport type MessageArguments = {{\n{members}}};\n"
    )
}
