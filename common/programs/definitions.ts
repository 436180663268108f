// Lists the functions that a program defines at its top level or in a class.
import type { SyntaxNode } from "@lezer/common";
import type { Runnable } from "./languages.ts";
import { type Range, type Syntax, ancestorsOf, childrenOf, textOf } from "./syntax.ts";

export interface Definition extends Range {
  name: string;
  /** The classes and namespaces round it, from the outermost. */
  owners: string[];
  /** Its parameters as they are written, with their types and defaults, and without `self`. */
  parameters: string[];
  /** The text that holds the type of its result, in a language that must state one. */
  result: string;
  isPrivate: boolean;
  /** The offset of its name in the code. */
  at: number;
  body: Range | undefined;
}

/** The parts of a function's node. One without a name is passed over, with all that is in it. */
interface Parts {
  name: SyntaxNode | null | undefined;
  parameters: SyntaxNode | null | undefined;
  body: SyntaxNode | null;
  result?: string;
  isPrivate?: boolean;
}

interface Grammar {
  /** For each kind of node that owns functions, the kind of its child that names it. */
  owners: Record<string, string>;
  /** Undefined unless the node is a function. */
  partsOf(node: SyntaxNode, syntax: Syntax): Parts | undefined;
}

const PYTHON: Grammar = {
  owners: { ClassDefinition: "VariableName" },
  partsOf(node, syntax) {
    if (node.name !== "FunctionDefinition") return undefined;
    const name = node.getChild("VariableName");
    const isPrivate = textOf(syntax, name).startsWith("_");
    return { name, parameters: node.getChild("ParamList"), body: node.getChild("Body"), isPrivate };
  },
};

/** The `f` of `const f = …`, `f: number = …` and `exports.f = …`. */
function assignedName(value: SyntaxNode): SyntaxNode | null | undefined {
  if (value.prevSibling?.name !== "Equals") return undefined;
  const before = value.prevSibling.prevSibling;
  const target = before?.name === "TypeAnnotation" ? before.prevSibling : before;
  return target?.name === "MemberExpression" ? target.lastChild : target;
}

const JAVASCRIPT: Grammar = {
  owners: { ClassDeclaration: "VariableDefinition" },
  partsOf(node, syntax) {
    const isValue = ["FunctionExpression", "ArrowFunction"].includes(node.name);
    if (!isValue && !["FunctionDeclaration", "MethodDeclaration"].includes(node.name)) return undefined;
    const ownName = ["VariableDefinition", "PropertyDefinition", "PrivatePropertyDefinition"]
      .map((kind) => node.getChild(kind))
      .find(Boolean);
    const name = isValue ? assignedName(node) : ownName;
    const privacy = textOf(syntax, (isValue ? node.parent : node)?.getChild("Privacy"));
    const isPrivate = ["private", "protected"].includes(privacy) || name?.name === "PrivatePropertyDefinition";
    return { name, parameters: node.getChild("ParamList"), body: node.lastChild, isPrivate };
  },
};

const JAVA: Grammar = {
  owners: { ClassDeclaration: "Definition", RecordDeclaration: "Definition", EnumDeclaration: "Definition" },
  partsOf(node, syntax) {
    if (!["MethodDeclaration", "ConstructorDeclaration"].includes(node.name)) return undefined;
    const name = node.getChild("Definition");
    return {
      name,
      parameters: node.getChild("FormalParameters"),
      body: node.getChild("Block") ?? node.getChild("ConstructorBody"),
      result: textOf(syntax, name?.prevSibling),
      isPrivate: Boolean(node.getChild("Modifiers")?.getChild("private")),
    };
  },
};

/** A member is private until the first `public:` of a class, and public until the first `private:` of a struct. */
function isPrivateMember(member: SyntaxNode, syntax: Syntax): boolean {
  for (let node = member.prevSibling; node; node = node.prevSibling) {
    if (node.name === "AccessSpecifier") return !textOf(syntax, node).startsWith("public");
  }
  return member.parent?.parent?.name === "ClassSpecifier";
}

const CPP: Grammar = {
  owners: { ClassSpecifier: "TypeIdentifier", StructSpecifier: "TypeIdentifier", NamespaceDefinition: "Identifier" },
  partsOf(node, syntax) {
    if (node.name !== "FunctionDefinition") return undefined;
    // The declarator lies inside one for each `*` or `&` of the result.
    let declarator = childrenOf(node).find(({ name }) => name.endsWith("Declarator"));
    while (declarator && declarator.name !== "FunctionDeclarator") declarator = declarator.lastChild ?? undefined;
    const name = declarator?.firstChild;
    const parameters = declarator?.getChild("ParameterList");
    if (!name || !parameters) return { name, parameters, body: null };
    return {
      name,
      parameters,
      body: node.getChild("CompoundStatement"),
      result: textOf(syntax, { from: node.from, to: name.from }),
      isPrivate: isPrivateMember(node, syntax),
    };
  },
};

const RUST: Grammar = {
  owners: { ImplItem: "TypeIdentifier", ModItem: "BoundIdentifier" },
  partsOf(node, syntax) {
    if (node.name !== "FunctionItem") return undefined;
    const result = textOf(syntax, node.getChild("->")?.nextSibling) || "void";
    return {
      name: node.getChild("BoundIdentifier"),
      parameters: node.getChild("ParamList"),
      body: node.getChild("Block"),
      result,
    };
  },
};

const GRAMMARS: Record<Runnable, Grammar> = {
  python: PYTHON,
  javascript: JAVASCRIPT,
  typescript: JAVASCRIPT,
  cpp: CPP,
  c: CPP,
  java: JAVA,
  rust: RUST,
};

/** The search stops after this many functions. No solution has more, and a text that does is not worth the time. */
const MAX_DEFINITIONS = 200;
const NO_PARAMETER = /^(?:(?:&(?:mut )?)?(?:self|cls)\b|void$|$)/;

function parametersIn(list: SyntaxNode, syntax: Syntax): string[] {
  const separators = childrenOf(list).filter(({ name }) => ["(", ",", ")"].includes(name));
  const between = separators.slice(1).map(({ from }, at) => textOf(syntax, { from: separators[at]!.to, to: from }));
  const all = separators.length ? between : [textOf(syntax, list)];
  return all.map((parameter) => parameter.trim()).filter((parameter) => !NO_PARAMETER.test(parameter));
}

export function definitionsIn(syntax: Syntax): Definition[] {
  const grammar = GRAMMARS[syntax.language];
  const found: Definition[] = [];

  function ownerName(node: SyntaxNode): string[] {
    const kind = grammar.owners[node.name];
    const name = kind && textOf(syntax, node.getChild(kind));
    return name ? [name] : [];
  }

  syntax.tree.iterate({
    enter({ node, from, to }) {
      if (found.length === MAX_DEFINITIONS) return false;
      const parts = grammar.partsOf(node, syntax);
      if (parts?.name && parts.parameters) {
        // C++ may define a method outside its class, as `Solution::maxMoves`.
        const path = [...ancestorsOf(node).reverse().flatMap(ownerName), ...textOf(syntax, parts.name).split("::")];
        found.push({
          from,
          to,
          name: path.at(-1)!,
          owners: path.slice(0, -1),
          parameters: parametersIn(parts.parameters, syntax),
          result: parts.result ?? "",
          isPrivate: parts.isPrivate ?? false,
          at: parts.name.from,
          body: parts.body ?? undefined,
        });
      }
      return !parts;
    },
  });
  return found;
}
