// Draws a line just outside every silhouette, takes the mean of the finer pixels, and turns the
// picture the way up that Qt wants it.

uniform sampler2D drawn;
uniform sampler2D depths;
uniform int fineness;
uniform vec3 outline;

out vec4 fragment;

// The near plane's distance over that of the surface. Across a flat face it changes evenly.
float nearness(ivec2 texel) {
    return 1.0 - texelFetch(depths, texel, 0).r;
}

float inkAt(ivec2 texel) {
    // Both arms of a cross shorten at the picture's edge, so that they stay of one length.
    ivec2 room = min(texel, ivec2(frame.xy) * fineness - 1 - texel);
    ivec2 arm = min(room, (3 * fineness) / 2);
    vec4 around = vec4(nearness(texel - ivec2(arm.x, 0)), nearness(texel + ivec2(arm.x, 0)),
                       nearness(texel - ivec2(0, arm.y)), nearness(texel + ivec2(0, arm.y)));
    float nearest = max(max(max(around.x, around.y), max(around.z, around.w)), 1e-7);
    float jump = (max(around.x + around.y, around.z + around.w) - 2.0 * nearness(texel)) / nearest;
    float distance = frame.z / nearest;
    float least = 0.008 / distance + 3.0 * frame.w;
    // Lines thin out with distance, or a far crowd would be all ink.
    float pixel = distance * frame.w / 0.05;
    float far = distance * murk;
    return clamp(jump / least - 1.0, 0.0, 1.0) * 0.9 / (1.0 + pixel * pixel + 9.0 * far * far);
}

void main() {
    ivec2 first = ivec2(gl_FragCoord.x, frame.y - gl_FragCoord.y) * fineness;
    vec4 sum = vec4(0.0);
    for (int i = 0; i < fineness * fineness; ++i) {
        ivec2 texel = first + ivec2(i & 1, i >> 1);
        sum += mix(texelFetch(drawn, texel, 0), vec4(outline, 1.0), DATA == 1 ? 0.0 : inkAt(texel));
    }
    sum /= float(fineness * fineness);
    fragment = vec4(sum.rgb, outputKind == clearPicture ? sum.a : 1.0);
}
