// How the flagstones tint it here. They fade out before they could shimmer.
vec3 flagstones(vec2 at, float pixel) {
    vec2 course = at * vec2(1.2, 1.8);
    course.x += 0.5 * floor(course.y);
    vec2 stone = floor(course);
    float tone = fract(dot(stone, vec2(0.7549, 0.5698)) + 0.37 * fract(stone.x * stone.y * 0.173));
    vec2 pastCorner = max(abs(course - stone - 0.5) / vec2(1.2, 1.8) - vec2(0.33, 0.19), 0.0);
    float joint = clamp((length(pastCorner) - 0.07) / (0.004 + pixel) + 0.5, 0.0, 1.0);
    float fade = clamp(1.0 - 3.0 * pixel, 0.0, 1.0);
    return 1.0 + fade * vec3(0.8, 1.0, 1.15) * (0.07 * (tone - 0.5) - joint * 0.004 / (0.03 + pixel));
}
