in vec3 point;
flat in vec4 paint;

out vec4 fragment;

// How bright the flagstones are here, about 1. They fade out before they could shimmer.
float flagstones(vec2 at, float pixel) {
    vec2 course = at * vec2(1.0, 1.5);
    course.x += 0.5 * floor(course.y);
    vec2 stone = floor(course);
    float tone = fract(dot(stone, vec2(0.7549, 0.5698)) + 0.37 * fract(stone.x * stone.y * 0.173));
    vec2 toJoint = 0.5 - abs(fract(course) - 0.5);
    float joint = 1.0 - smoothstep(0.01, 0.02 + pixel, min(toJoint.x, toJoint.y / 1.5));
    float fade = 1.0 - smoothstep(0.02, 0.4, pixel);
    return 1.0 + fade * (0.12 * (tone - 0.5) - 0.2 * joint * 0.03 / (0.03 + pixel));
}

void main() {
    float pixel = length(fwidth(point.xz));
    vec3 colour = paint.rgb * mix(1.0, flagstones(point.xz, pixel), paint.a);
    fragment = finished(withMarks(lit(colour, point, vec3(0.0, 1.0, 0.0)), point, pixel), point);
}
