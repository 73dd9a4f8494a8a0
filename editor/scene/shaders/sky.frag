uniform vec3 zenith;

in vec3 way;

out vec4 fragment;

void main() {
    vec3 toward = normalize(way);
    float height = max(toward.y, 0.0);
    vec3 colour = mix(haze, zenith, 1.15 * height / (0.15 + height));
    float nearSun = dot(toward, towardSun);
    float glare = 0.35 * smoothstep(0.9, 1.0, nearSun) + smoothstep(0.9985, 0.9988, nearSun);
    fragment = vec4(mix(colour, sunlight, min(glare, 1.0)), 1.0) * float(outputKind == plainPicture);
}
