// VrmlMatrix, and blaxxun's setByVertexTransform. A matrix keeps its rows in `_`, and takes a point
// as a row on its left, so its translation is its last row.

function VrmlMatrix() {
    this._ = arguments.length === 16 ? Array.prototype.map.call(arguments, Number)
                                     : [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
}
exported.VrmlMatrix = VrmlMatrix;

function matrixOf(numbers) {
    var matrix = Object.create(VrmlMatrix.prototype);
    matrix._ = numbers;
    return matrix;
}

function product(a, b) {
    var result = [];
    for (var row = 0; row < 16; row += 4) {
        for (var column = 0; column < 4; ++column) {
            result[row + column] = a[row] * b[column] + a[row + 1] * b[column + 4] +
                                   a[row + 2] * b[column + 8] + a[row + 3] * b[column + 12];
        }
    }
    return result;
}

function turning(rotation) {
    var q = quaternionOf(rotation), x = q[0], y = q[1], z = q[2], w = q[3];
    return [1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w), 0,
            2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w), 0,
            2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y), 0,
            0, 0, 0, 1];
}

[0, 1, 2, 3].forEach(function (row) {
    Object.defineProperty(VrmlMatrix.prototype, row, {
        get: function () {
            return new Proxy(this._, {
                get: function (numbers, column) { return numbers[4 * row + +column]; },
                set: function (numbers, column, number) {
                    numbers[4 * row + +column] = +number;
                    return true;
                }
            });
        }
    });
});

/// The arguments are a Transform's fields. Any may be left out.
VrmlMatrix.prototype.setTransform = function (translation, rotation, scale, orientation, centre) {
    var m = rotation ? turning(rotation) : new VrmlMatrix()._;
    if (scale) {
        var stretch = [scale.x, 0, 0, 0, 0, scale.y, 0, 0, 0, 0, scale.z, 0, 0, 0, 0, 1];
        if (orientation) {
            stretch = product(turning(orientation.inverse()), stretch);
            stretch = product(stretch, turning(orientation));
        }
        m = product(stretch, m);
    }
    var shift = centre ? centre.subtract(matrixOf(m).multVecMatrix(centre))._ : [0, 0, 0];
    for (var i = 0; i < 3; ++i) {
        m[12 + i] = shift[i] + (translation ? translation._[i] : 0);
    }
    this._ = m;
};

/// Fills in those of its arguments that are given.
VrmlMatrix.prototype.getTransform = function (translation, rotation, scale) {
    var m = this._;
    var axes = [0, 4, 8].map(function (at) { return new SFVec3f(m[at], m[at + 1], m[at + 2]); });
    var sign = axes[0].cross(axes[1]).dot(axes[2]) < 0 ? -1 : 1;
    var first = new SFRotation(new SFVec3f(1, 0, 0), axes[0].multiply(sign));
    var up = first.inverse().multVec(axes[1].multiply(sign));
    setParts(translation, m.slice(12, 15));
    setParts(rotation, new SFRotation(1, 0, 0, Math.atan2(up.z, up.y)).multiply(first)._);
    setParts(scale, axes.map(function (axis) { return sign * axis.length(); }));
};

VrmlMatrix.prototype.transpose = function () {
    return matrixOf(this._.map(function (n, i, m) { return m[i % 4 * 4 + (i >> 2)]; }));
};

/// By Gauss and Jordan's elimination.
VrmlMatrix.prototype.inverse = function () {
    var m = this._, unit = new VrmlMatrix()._;
    var rows = [0, 4, 8, 12].map(function (at) {
        return m.slice(at, at + 4).concat(unit.slice(at, at + 4));
    });
    [0, 1, 2, 3].forEach(function (column) {
        var best = column;
        for (var i = column; i < 4; ++i) {
            best = Math.abs(rows[i][column]) > Math.abs(rows[best][column]) ? i : best;
        }
        var pivot = rows[best].map(function (n, j, row) { return n / row[column]; });
        rows[best] = rows[column];
        rows = rows.map(function (row, at) {
            return at === column ? pivot
                                 : row.map(function (n, j) { return n - row[column] * pivot[j]; });
        });
    });
    return matrixOf(rows.reduce(function (all, row) { return all.concat(row.slice(4)); }, []));
};

VrmlMatrix.prototype.multLeft = function (other) { return matrixOf(product(other._, this._)); };
VrmlMatrix.prototype.multRight = function (other) { return matrixOf(product(this._, other._)); };

VrmlMatrix.prototype.multVecMatrix = function (vector) {
    var m = this._, v = vector._, x = v[0], y = v[1], z = v[2];
    var w = x * m[3] + y * m[7] + z * m[11] + m[15];
    return new SFVec3f((x * m[0] + y * m[4] + z * m[8] + m[12]) / w,
                       (x * m[1] + y * m[5] + z * m[9] + m[13]) / w,
                       (x * m[2] + y * m[6] + z * m[10] + m[14]) / w);
};

VrmlMatrix.prototype.multMatrixVec = function (vector) {
    return this.transpose().multVecMatrix(vector);
};

VrmlMatrix.prototype.toString = function () { return this._.join(' '); };

/// `groups` has three numbers for each part of a figure: its depth in the tree, its first point,
/// and the one after its last. The lists after it hold a Transform's fields for each part.
exported.MFVec3f.prototype.setByVertexTransform = function (points, groups) {
    function partsOf(type, list) {
        var cell = new Cell(type, []);
        cell.take(list || null);
        return cell.data;
    }
    var cell = this._list;
    if (cell.data.length === 0) {
        cell.take(points);
    } else if (this.length < points.length) {
        cell.resize(points.length);
    }
    host.transformVertices(cell.data, partsOf('MFVec3f', points), partsOf('MFInt32', groups),
        partsOf('MFVec3f', arguments[2]), partsOf('MFRotation', arguments[3]),
        partsOf('MFVec3f', arguments[4]), partsOf('MFRotation', arguments[5]),
        partsOf('MFVec3f', arguments[6]));
    cell.touch();
};
