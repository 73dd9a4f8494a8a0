// SFNode, the Browser object, and the calls that the host makes.

var noNode = -1;
var nodes = {};   // By id, so that a node equals itself.
var visited = {}; // Other nodes' fields, as the running call has read or set them.
var scripts = {}; // By node: {globals, cells}.
var now = 0;

function cellOf(id, name) {
    var found = host.find(id, name);
    if (!found) {
        return null;
    }
    var key = id + '.' + found[0];
    return visited[key] || (visited[key] = new Cell(found[1], null, id, found[0]));
}

var nodeTraps = {
    get: function (target, key) {
        if (key in target || typeof key !== 'string') {
            return target[key];
        }
        var cell = cellOf(target._id, key);
        if (!cell) {
            return undefined;
        }
        cell.data = cell.data || host.read(cell.node, cell.field);
        return cell.get();
    },
    set: function (target, key, value) {
        var cell = cellOf(target._id, String(key));
        if (cell) {
            cell.take(value);
            host.send(cell.node, cell.field, cell.data);
        }
        return true;
    }
};

function nodeAt(id) {
    if (!(id >= 0)) {
        return null;
    }
    if (!nodes[id]) {
        var target = Object.create(SFNode.prototype);
        target._id = id;
        nodes[id] = new Proxy(target, nodeTraps);
    }
    return nodes[id];
}

function SFNode(text) {
    return nodeAt(host.create(String(text))[0]) || undefined;
}
exported.SFNode = SFNode;

defineSort('Node', [noNode],
    function (cell, at) { return nodeAt(cell.data[at]); },
    function (data, at, node) { data[at] = node ? node._id : noNode; });

function router(connect) {
    return function (fromNode, fromName, toNode, toName) {
        var from = cellOf(fromNode._id, fromName), to = cellOf(toNode._id, toName);
        if (from && to) {
            host.route(from.node, from.field, to.node, to.field, connect);
        }
    };
}

function ignore() {}

// What it lacks is reported and does nothing, so that the rest of a Script still runs.
exported.Browser = new Proxy({
    getName: function () { return 'Populace'; },
    getVersion: function () { return '1.0'; },
    getCurrentSpeed: function () { return 0; },
    getCurrentFrameRate: function () { return 30; },
    getWorldURL: function () { return ''; },
    getTime: function () { return now; },
    createVrmlFromString: function (text) {
        return new Cell('MFNode', host.create(String(text))).get();
    },
    addRoute: router(true),
    deleteRoute: router(false),
    setDescription: ignore,
    print: ignore
}, {
    get: function (target, key) {
        if (key in target || typeof key !== 'string') {
            return target[key];
        }
        host.lack('Browser.' + key);
        return ignore;
    }
});
exported.print = ignore;
exported.TRUE = true;
exported.FALSE = false;
exported.NULL = null;

/// Nothing can interrupt a search of a string, so one that could take long is refused.
function boundSearches(strings) {
    ['indexOf', 'lastIndexOf', 'includes', 'split', 'replace'].forEach(function (name) {
        var search = strings[name];
        strings[name] = function (wanted) {
            var text = String(this), rest = Array.prototype.slice.call(arguments);
            var isPattern = Object.prototype.toString.call(wanted) === '[object RegExp]';
            if (wanted !== undefined && !isPattern) {
                rest[0] = String(wanted);
                if (text.length * rest[0].length > 1e9) {
                    throw new RangeError('these strings are too long to search');
                }
            }
            return search.apply(text, rest);
        };
    });
}

/// The browsers of the 1990s made a variable when it was first used, so Scripts read some that
/// they never set. Each starts as 0. A name that is called, or tested by `typeof`, stays undefined.
function declareVariables(globals, source) {
    var uses = /(\.\s*|\btypeof[\s(]+)?([A-Za-z_$][\w$]*)(\s*\()?/g;
    var isVariable = Object.create(null);
    for (var use; (use = uses.exec(source));) {
        if (!use[1] || use[1].charAt(0) !== '.') {
            isVariable[use[2]] = isVariable[use[2]] !== false && !use[1] && !use[3];
        }
    }
    for (var name in isVariable) {
        if (isVariable[name] && !(name in globals)) {
            globals[name] = 0;
        }
    }
}

/// A Script that can use setByVertexTransform asks for the browser's name to learn whether it is
/// there, and otherwise moves each point itself, which is many times slower.
var blaxxunBrowser = new Proxy({
    getName: function () { return 'blaxxunCC3D'; },
    getVersion: function () { return '4.4'; }
}, {
    get: function (target, key) { return key in target ? target[key] : exported.Browser[key]; }
});

function sendChanges() {
    var cells = changed;
    changed = [];
    visited = {};
    cells.forEach(function (cell) {
        cell.quiet = false;
        host.send(cell.node, cell.field, cell.data);
    });
}

return {
    adopt: function (node, globals) {
        delete globals.Duktape;
        boundSearches(globals.String.prototype);
        Object.keys(exported).forEach(function (name) { globals[name] = exported[name]; });
        scripts[node] = {globals: globals, cells: []};
    },

    declare: function (node, field, name, type, sends) {
        var cell = new Cell(type, host.read(node, field), sends ? node : undefined, field);
        scripts[node].cells[field] = cell;
        Object.defineProperty(scripts[node].globals, name, {
            configurable: true,
            get: function () { return cell.get(); },
            set: function (value) {
                cell.take(value);
                cell.touch();
            }
        });
    },

    /// Comes once the Script's own declarations have run.
    emulateOldBrowsers: function (node, source) {
        var globals = scripts[node].globals;
        declareVariables(globals, source);
        if (source.indexOf('setByVertexTransform') >= 0) {
            globals.Browser = blaxxunBrowser;
        }
    },

    /// Calls a Script's function, if it has it. With a field, that is for the event which it holds.
    call: function (node, name, time, field, type) {
        var script = scripts[node];
        var handler = script.globals[name];
        var value = time;
        now = time;
        if (type) {
            var data = host.read(node, field);
            if (script.cells[field]) {
                script.cells[field].data = data.slice();
                handler = script.globals['set_' + name] || handler;
            }
            value = new Cell(type, data).get();
        }
        try {
            if (typeof handler === 'function') {
                handler(value, time);
            }
        } finally {
            sendChanges();
        }
    }
};
