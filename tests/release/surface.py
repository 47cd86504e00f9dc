"""The names of a source tree, with each function's parameters, read without running it."""

import ast


def modules(source):
    for path in sorted(source.rglob("*.py")):
        name = ".".join(path.relative_to(source).with_suffix("").parts)
        yield name.removesuffix(".__init__"), ast.parse(path.read_text("utf-8"))


def parameters(function):
    """With "=" after those that may be left out."""
    given = function.args
    required = len(given.args) - len(given.defaults)
    names = [each.arg + ("=" if place >= required else "") for place, each in enumerate(given.args)]
    return names + (["*"] if given.vararg else [])


def members(body):
    found = {}
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            found[node.name] = None if node.decorator_list else parameters(node)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for target in getattr(node, "targets", None) or [node.target]:
                if isinstance(target, ast.Name):
                    found[target.id] = None
    return found


def class_members(node, classes):
    found = {}
    for base in node.bases:
        parent = classes.get(ast.unparse(base))
        if parent not in (None, node):
            found |= class_members(parent, classes)
    for part in ast.walk(node):
        match part:
            case ast.Attribute(ast.Name("self"), name, ast.Store()):
                found[name] = None
    return found | members(node.body)


def surface(source):
    """By dotted name: a function's parameters, or None for anything else."""
    trees = dict(modules(source))
    nodes = [(name, node) for name, tree in trees.items() for node in tree.body]
    own = [(name, node) for name, node in nodes if isinstance(node, ast.ClassDef)]
    found = {}
    for module, tree in trees.items():
        found |= {f"{module}.{name}": value for name, value in members(tree.body).items()}
    for module, node in own:
        homes = [each.module for each in trees[module].body if isinstance(each, ast.ImportFrom)]
        nearest = {each.name: each for home, each in own if home in homes}
        nearest |= {each.name: each for home, each in own if home == module}
        inner = class_members(node, nearest)
        found |= {f"{module}.{node.name}.{name}": value for name, value in inner.items()}
    return found
