// Draws a line just outside every silhouette, takes the mean of the finer pixels, and turns the
// picture the way up that Qt wants it.

uniform sampler2D drawn;
uniform sampler2D depths;
uniform vec2 sceneTexel; // The size of one, as a share of those two textures.
uniform vec3 outline;

out vec4 fragment;

// In software this is quicker than `texelFetch`.
vec4 texelOf(sampler2D scene, ivec2 texel) {
    return texture(scene, (vec2(texel) + 0.5) * sceneTexel);
}

// The near plane's distance over that of the surface. Across a flat face it changes evenly.
float nearness(ivec2 texel) {
    return 1.0 - texelOf(depths, texel).r;
}

// The nearness on both sides across, and then on both sides upward.
vec4 nearnessAround(ivec2 texel, float own) {
    // Both arms of a cross shorten at the picture's edge, so that they stay of one length.
    ivec2 room = min(texel, ivec2(frame.xy) * fineness - 1 - texel);
    ivec2 arm = min(room, (3 * fineness) / 2);
#if FINENESS == 1 && defined(GL_ARB_derivative_control)
    // Pixels are shaded in squares of four, so two of the neighbours have been fetched already. Each
    // fetch is dear in software.
    vec2 inward = 1.0 - 2.0 * vec2(ivec2(gl_FragCoord.xy) & 1);
    vec2 inner = own + vec2(dFdxFine(own), dFdyFine(own)) * inward * vec2(arm);
    ivec2 outward = ivec2(-inward.x, inward.y) * arm;
    return vec4(inner.x, nearness(texel + ivec2(outward.x, 0)),
                inner.y, nearness(texel + ivec2(0, outward.y)));
#else
    return vec4(nearness(texel - ivec2(arm.x, 0)), nearness(texel + ivec2(arm.x, 0)),
                nearness(texel - ivec2(0, arm.y)), nearness(texel + ivec2(0, arm.y)));
#endif
}

float inkAt(ivec2 texel) {
    float own = nearness(texel);
    vec4 around = nearnessAround(texel, own);
    float nearest = max(max(max(around.x, around.y), max(around.z, around.w)), 1e-7);
    float jump = (max(around.x + around.y, around.z + around.w) - 2.0 * own) / nearest;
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
        sum += mix(texelOf(drawn, texel), vec4(outline, 1.0), DATA == 1 ? 0.0 : inkAt(texel));
    }
    sum /= float(fineness * fineness);
    fragment = vec4(sum.rgb, outputKind == clearPicture ? sum.a : 1.0);
}
