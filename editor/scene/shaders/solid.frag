in vec3 point;
flat in vec4 paint;

out vec4 fragment;

void main() {
    vec3 normal = normalize(cross(dFdx(point), dFdy(point)));
    vec3 colour = lit(paint.rgb, point, normal);
    vec3 marked = withMarks(colour, point, length(fwidth(point.xz)));
    fragment = finished(normal.y > 0.9 ? marked : colour, point);
}
