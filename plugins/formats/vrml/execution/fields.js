// VRML's field types as a Script sees them. A field's value lives in a cell, as one flat array of
// numbers, strings or nodes' ids. A vector or list from a cell writes its changes back.
//
// These files are joined into the body of one function, whose argument `host` is in host.cpp.

var mostParts = 3000000; // In one cell.
var sorts = {};          // By name, such as "Vec3f".
var exported = {};       // What every Script finds among its globals.
var changed = [];        // The cells that send an event when the running call ends.

/// `type` is a name such as "MFVec3f". A change goes to field `field` of node `node`, if given.
function Cell(type, data, node, field) {
    this.sort = sorts[type.substring(2)];
    this.many = type.charAt(0) === 'M';
    this.data = data;
    this.node = node;
    this.field = field;
    this.quiet = node === undefined;
    this.list = null;
}

Cell.prototype.touch = function () {
    if (!this.quiet) {
        this.quiet = true;
        changed.push(this);
    }
};

Cell.prototype.get = function () {
    if (!this.many) {
        return this.sort.read(this, 0);
    }
    return this.list || (this.list = listOver(this));
};

/// Takes a copy. A list may be given as an array, or as its one item.
Cell.prototype.take = function (value) {
    var data = [];
    var other = value && value._list;
    if (!this.many) {
        this.sort.write(data, 0, value);
    } else if (other && other.sort.width === this.sort.width) {
        data = other.data.slice();
    } else {
        var items = other || Array.isArray(value) ? value : value === null ? [] : [value];
        for (var i = 0; i < items.length; ++i) {
            this.sort.write(data, i * this.sort.width, items[i]);
        }
    }
    this.data = data;
};

Cell.prototype.resize = function (items) {
    var parts = items * this.sort.width;
    if (!(parts >= 0 && parts <= mostParts)) {
        throw new RangeError('a field may hold at most ' + mostParts + ' numbers');
    }
    for (var i = this.data.length; i < parts; ++i) {
        this.data[i] = this.sort.initial[i % this.sort.width];
    }
    this.data.length = parts;
};

function isIndex(key) {
    return typeof key === 'string' && /^[0-9]+$/.test(key);
}

var listTraps = {
    get: function (target, key) {
        var cell = target._list;
        if (typeof key === 'number' || (key !== 'length' && key !== '_list' && isIndex(key))) {
            return cell.sort.read(cell, (key | 0) * cell.sort.width);
        }
        return key === 'length' ? cell.data.length / cell.sort.width : target[key];
    },
    set: function (target, key, value) {
        var cell = target._list;
        if (key === 'length') {
            cell.resize(value | 0);
        } else if (typeof key === 'number' ? key >= 0 : isIndex(key)) {
            var at = (key >>> 0) * cell.sort.width;
            if (at >= cell.data.length) {
                cell.resize((key >>> 0) + 1);
            }
            cell.sort.write(cell.data, at, value);
        }
        cell.touch();
        return true;
    }
};

function listOver(cell) {
    var target = Object.create(cell.sort.List.prototype);
    target._list = cell;
    return new Proxy(target, listTraps);
}

/// `read(cell, at)` gives the item that starts at an index, and `write(data, at, item)` stores one.
function defineSort(name, initial, read, write) {
    function List() {
        var cell = new Cell('MF' + name, []);
        cell.take(Array.prototype.slice.call(arguments));
        return cell.get();
    }
    List.prototype.toString = function () {
        var items = [];
        for (var i = 0; i < this.length; ++i) {
            items.push(name === 'String' ? JSON.stringify(this[i]) : String(this[i]));
        }
        return '[' + items.join(', ') + ']';
    };
    sorts[name] = {width: initial.length, initial: initial, read: read, write: write, List: List};
    exported['MF' + name] = List;
}

function definePlain(name, initial, convert) {
    defineSort(name, [initial],
        function (cell, at) { return convert(at < cell.data.length ? cell.data[at] : initial); },
        function (data, at, value) { data[at] = convert(value); });
}

definePlain('Bool', false, Boolean);
definePlain('Int32', 0, function (value) { return value | 0; });
definePlain('Float', 0, Number);
definePlain('Time', 0, Number);
definePlain('String', '', String);

function SFImage(x, y, comp, array) {
    this.x = x | 0;
    this.y = y | 0;
    this.comp = comp | 0;
    this.array = array || new exported.MFInt32();
}
exported.SFImage = SFImage;

defineSort('Image', [0],
    function (cell) {
        var data = cell.data;
        return new SFImage(data[0], data[1], data[2], new Cell('MFInt32', data.slice(3)).get());
    },
    function (data, at, image) {
        data.push(image.x, image.y, image.comp);
        for (var i = 0; i < image.array.length; ++i) {
            data.push(image.array[i]);
        }
    });

