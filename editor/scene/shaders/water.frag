in vec3 point;
in vec3 inMap;
PAINTED in vec3 paint;

out vec4 fragment;

void main() {
    float level = abs(normalize(cross(dFdx(point), dFdy(point))).y);
    // Ripples wander over a level face, and run down any other.
    vec2 at = 3.1 * point.xz + 0.8 * sin(2.3 * point.zx + seconds * vec2(1.1, 0.9));
    float ripple = sin(at.x + seconds) * sin(at.y - 0.7 * seconds);
    float glint = smoothstep(0.72, 0.8, ripple) * step(0.95, level);
    float stream = step(0.6, paint.r) * (0.5 + 0.5 * sin(9.0 * point.y + 11.0 * seconds));
    vec3 colour = mix(paint, vec3(1.0), 0.7 * max(glint, stream));
    colour *= mix(shade, sunlight, 0.4 + 0.6 * sunniness(inMap));
    fragment = vec4(hazed(colour, 1.0 / gl_FragCoord.w).rgb, 0.4 + 0.15 * level + 0.4 * max(glint, stream));
}
