// Screen-space ambient occlusion, at half the scene's size. Each pixel of a square of 4 × 4 looks in
// other directions, and blur.frag takes their mean.

uniform sampler2D depths;
uniform int occlusionTaps;

out vec4 fragment;

const float radius = 1.1; // In metres.

ivec2 size;
float pixelAngle;

// In the camera's axes, with Z as the distance ahead.
vec3 placeAt(ivec2 texel) {
    texel = clamp(texel, ivec2(0), size - 1);
    float distance = frame.z / max(1.0 - texelFetch(depths, texel, 0).r, 1e-6);
    return vec3((vec2(texel) - 0.5 * vec2(size)) * pixelAngle, 1.0) * distance;
}

// Of the steps to the two neighbours, the one that stays on the same surface.
vec3 slopeAt(ivec2 texel, vec3 place, ivec2 aside) {
    vec3 ahead = placeAt(texel + aside) - place;
    vec3 behind = place - placeAt(texel - aside);
    return abs(ahead.z) < abs(behind.z) ? ahead : behind;
}

void main() {
    size = ivec2(frame.xy) * fineness;
    pixelAngle = frame.w / float(fineness);
    ivec2 own = ivec2(gl_FragCoord.xy);
    ivec2 texel = clamp(2 * own, ivec2(1), max(size - 2, 1));
    vec3 place = placeAt(texel);
    vec3 normal = cross(slopeAt(texel, place, ivec2(0, 1)), slopeAt(texel, place, ivec2(1, 0)));
    normal *= inversesqrt(max(dot(normal, normal), 1e-30));

    float reach = min(radius, 0.22 * place.z * pixelAngle * float(size.x));
    float pixels = reach / (place.z * pixelAngle);
    int order = (own.x & 3) + 4 * (own.y & 3);
    float angle = float(order * 7 & 15) * (pi / 8.0);
    vec2 aside = vec2(cos(angle), sin(angle));
    float sum = 0.0;
    int tap = 0;
    do {
        float along = (float(tap) + (float(order) + 0.5) / 16.0) / float(occlusionTaps);
        vec3 offset = placeAt(texel + ivec2(aside * (1.5 + pixels * along * sqrt(along)))) - place;
        float distance = length(offset) + 1e-6;
        float rise = (dot(offset, normal) - 0.001 * place.z) / distance;
        sum += max(rise - 0.1, 0.0) * clamp(2.0 - 1.25 * distance / reach, 0.0, 1.0);
        aside = mat2(-0.7374, 0.6755, -0.6755, -0.7374) * aside; // The golden angle.
    } while (++tap < occlusionTaps);
    // It fades out where its radius is only a few pixels.
    float occlusion = 2.4 * sum / float(occlusionTaps) * smoothstep(2.0, 6.0, pixels);
    fragment = vec4(occlusion, min(place.z, 6e4), 0.0, 1.0);
}
