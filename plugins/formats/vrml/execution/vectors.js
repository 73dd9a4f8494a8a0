// SFVec2f, SFVec3f, SFColor and SFRotation. Each keeps its numbers in `_`.

function setPart(tuple, part, number) {
    tuple._[part] = +number;
    var cell = tuple._cell;
    if (cell) {
        if (tuple._at >= cell.data.length) {
            cell.resize(tuple._at / cell.sort.width + 1);
        }
        cell.data[tuple._at + part] = +number;
        cell.touch();
    }
}

function setParts(tuple, numbers) {
    for (var i = 0; tuple && i < numbers.length; ++i) {
        setPart(tuple, i, numbers[i]);
    }
}

function defineTuple(name, Type, parts) {
    var initial = new Type()._;
    var width = parts.length;
    parts.forEach(function (part, i) {
        var access = {
            get: function () { return this._[i]; },
            set: function (number) { setPart(this, i, number); }
        };
        Object.defineProperty(Type.prototype, part, access);
        Object.defineProperty(Type.prototype, i, access);
    });
    Type.prototype.toString = function () { return this._.join(' '); };
    defineSort(name, initial,
        function (cell, at) {
            var data = cell.data;
            var tuple = at < data.length
                ? new Type(data[at], data[at + 1], data[at + 2], data[at + 3]) : new Type();
            tuple._cell = cell;
            tuple._at = at;
            return tuple;
        },
        function (data, at, tuple) {
            var numbers = tuple._ || tuple;
            for (var i = 0; i < width; ++i) {
                data[at + i] = +numbers[i] || 0;
            }
        });
    exported['SF' + name] = Type;
}

function defineArithmetic(Type) {
    function each(vector, change) {
        var result = new Type();
        result._ = vector._.map(change);
        return result;
    }
    var own = Type.prototype;
    own.add = function (other) { return each(this, function (n, i) { return n + other[i]; }); };
    own.subtract = function (other) { return this.add(other.negate()); };
    own.multiply = function (factor) { return each(this, function (n) { return n * factor; }); };
    own.divide = function (divisor) { return each(this, function (n) { return n / divisor; }); };
    own.negate = function () { return this.multiply(-1); };
    own.dot = function (other) {
        return this._.reduce(function (sum, n, i) { return sum + n * other[i]; }, 0);
    };
    own.length = function () { return Math.sqrt(this.dot(this)); };
    own.normalize = function () { return this.divide(this.length() || 1); };
}

function SFVec2f(x, y) {
    this._ = [+x || 0, +y || 0];
}
defineTuple('Vec2f', SFVec2f, ['x', 'y']);
defineArithmetic(SFVec2f);

function SFVec3f(x, y, z) {
    this._ = [+x || 0, +y || 0, +z || 0];
}
defineTuple('Vec3f', SFVec3f, ['x', 'y', 'z']);
defineArithmetic(SFVec3f);

SFVec3f.prototype.cross = function (other) {
    var a = this._, b = other._;
    return new SFVec3f(a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2],
                       a[0] * b[1] - a[1] * b[0]);
};

function SFColor(r, g, b) {
    this._ = [+r || 0, +g || 0, +b || 0];
}
defineTuple('Color', SFColor, ['r', 'g', 'b']);

/// The hue is in degrees.
SFColor.prototype.setHSV = function (hue, saturation, value) {
    setParts(this, [5, 3, 1].map(function (offset) {
        var sector = ((offset + hue / 60) % 6 + 6) % 6;
        return value * (1 - saturation * Math.max(0, Math.min(sector, 4 - sector, 1)));
    }));
};

SFColor.prototype.getHSV = function () {
    var parts = this._;
    var value = Math.max.apply(null, parts);
    var range = value - Math.min.apply(null, parts);
    var top = parts.indexOf(value);
    var sector = range && 2 * top + (parts[(top + 1) % 3] - parts[(top + 2) % 3]) / range;
    return [(sector + 6) % 6 * 60, value && range / value, value];
};

/// From four numbers, an axis and an angle, or the two directions that it turns between.
function SFRotation(x, y, z, angle) {
    if (x instanceof SFVec3f && y instanceof SFVec3f) {
        var axis = x.cross(y);
        var turn = Math.atan2(axis.length(), x.dot(y));
        if (axis.length() < 1e-12) {
            axis = x.cross(Math.abs(x.x) < Math.abs(x.y) ? new SFVec3f(1) : new SFVec3f(0, 1));
        }
        this._ = axis.normalize()._.concat(turn);
    } else if (x instanceof SFVec3f) {
        this._ = x._.concat(+y || 0);
    } else {
        this._ = x === undefined ? [0, 0, 1, 0] : [+x || 0, +y || 0, +z || 0, +angle || 0];
    }
}
defineTuple('Rotation', SFRotation, ['x', 'y', 'z', 'angle']);

/// A quaternion is [x, y, z, w].
function quaternionOf(rotation) {
    var r = rotation._;
    var length = Math.sqrt(r[0] * r[0] + r[1] * r[1] + r[2] * r[2]);
    var factor = Math.sin(r[3] / 2) / length;
    return length ? [r[0] * factor, r[1] * factor, r[2] * factor, Math.cos(r[3] / 2)]
                  : [0, 0, 0, 1];
}

/// The quaternion may have any length.
function rotationOf(q) {
    var axis = new SFVec3f(q[0], q[1], q[2]);
    return axis.length() < 1e-12
        ? new SFRotation() : new SFRotation(axis.normalize(), 2 * Math.atan2(axis.length(), q[3]));
}

SFRotation.prototype.getAxis = function () { return new SFVec3f(this.x, this.y, this.z); };
SFRotation.prototype.setAxis = function (axis) { setParts(this, axis._); };
SFRotation.prototype.inverse = function () { return new SFRotation(this.getAxis(), -this.angle); };

/// This one, and then the other.
SFRotation.prototype.multiply = function (other) {
    var a = quaternionOf(other), b = quaternionOf(this);
    return rotationOf([a[3] * b[0] + a[0] * b[3] + a[1] * b[2] - a[2] * b[1],
                       a[3] * b[1] + a[1] * b[3] + a[2] * b[0] - a[0] * b[2],
                       a[3] * b[2] + a[2] * b[3] + a[0] * b[1] - a[1] * b[0],
                       a[3] * b[3] - a[0] * b[0] - a[1] * b[1] - a[2] * b[2]]);
};

SFRotation.prototype.multVec = function (vector) {
    var q = quaternionOf(this);
    var axis = new SFVec3f(q[0], q[1], q[2]);
    var twice = axis.cross(vector).multiply(2);
    return vector.add(twice.multiply(q[3])).add(axis.cross(twice));
};

SFRotation.prototype.slerp = function (other, share) {
    var step = this.inverse().multiply(other);
    var angle = step.angle > Math.PI ? step.angle - 2 * Math.PI : step.angle;
    return this.multiply(new SFRotation(step.getAxis(), angle * share));
};

