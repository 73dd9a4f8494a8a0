#import "realistic/skylight.glsl"

in vec3 way;

out vec4 fragment;

// Value noise, from 0 to 1.
float noiseAt(vec2 at) {
    uvec2 corner = uvec2(ivec2(floor(at)) + 4096);
    uvec4 bits = (corner.x + uvec4(0, 1, 0, 1)) * 2654435761u ^
                 (corner.y + uvec4(0, 0, 1, 1)) * 2246822519u;
    vec4 values = vec4((bits ^ bits >> 15) * 3266489917u >> 8) / 16777216.0;
    vec2 within = smoothstep(0.0, 1.0, fract(at));
    vec2 rows = mix(values.xz, values.yw, within.x);
    return mix(rows.x, rows.y, within.y);
}

// Over 0 where there is a cloud.
float cloudDepth(vec3 toward) {
    vec2 at = 1.7 * toward.xz / (max(toward.y, 0.0) + 0.15);
    float sum = 0.0;
    for (float share = 0.52; share > 0.03; share *= 0.5) {
        sum += share * noiseAt(at);
        at = mat2(1.7, 1.3, -1.3, 1.7) * at + 7.0;
    }
    return sum - mix(0.8, 0.25, clouds) - step(clouds, 0.0);
}

void main() {
    vec3 toward = normalize(way);
    float height = max(toward.y, 0.0);
    float nearSun = max(dot(toward, towardSun), 0.0);
    vec3 colour = clearSky(height) + sunColour * (0.25 * pow(nearSun, 24.0) + pow(nearSun, 900.0) +
                                                  20.0 * smoothstep(0.99980, 0.99988, nearSun));
    float depth = cloudDepth(toward);
    float cover = smoothstep(0.0, 0.2, depth) * smoothstep(0.01, 0.2, height);
    colour = mix(colour, cloudColour * (1.0 - 0.9 * max(depth - 0.1, 0.0)), 0.95 * cover);
    fragment = outputKind == clearPicture ? vec4(0.0, 0.0, 0.0, -1.0) : vec4(colour, 0.0);
}
