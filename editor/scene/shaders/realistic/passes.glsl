// What each pass does with a surface.
//
// Translucent surfaces are sorted for each pixel. Two passes find the nearest two, by depth
// peeling. A third adds up all of them, each weighted by what those two let through. That is exact
// for three layers, and takes the mean of any that lie behind the second.

#import "realistic/lighting.glsl"

uniform sampler2D nearestLayer;
uniform sampler2D secondLayer;

// A blended surface that is at least this opaque is drawn as an opaque one.
const float solid = 0.995;

// A layer is one number, so that blending can keep the greatest: one over its distance, with its
// opacity in the lowest 8 bits. It is 0 where there is none.
float layerOf(float opacity) {
    return uintBitsToFloat(floatBitsToUint(gl_FragCoord.w) & ~255u | uint(255.0 * opacity + 0.5));
}

bool isBehind(float layer) {
    return gl_FragCoord.w * 1.0001 < layer;
}

float transmittance(sampler2D layers) {
    float layer = texelFetch(layers, ivec2(gl_FragCoord.xy), 0).r;
    return isBehind(layer) ? 1.0 - float(floatBitsToUint(layer) & 255u) / 255.0 : 1.0;
}

layout(location = 0) out vec4 fragment;
#if BLEND_PASS
layout(location = 1) out vec4 weight;
#endif

void main() {
    float alpha = opacityHere();
#if OPAQUE_PASS
    fragment = radiance(shadingHere());
#ifdef CATCHES_SHADOWS
    // For the alpha of -1, see tone.frag. A software renderer would not skip an `if`.
    for (int clear = int(outputKind == clearPicture); clear > 0; --clear) {
        fragment = vec4(shadowMatte(sunVisibility(point)), 0.0, 0.0, -1.0);
    }
#endif
    bool kept = TRANSLUCENT == 1 ? alpha >= solid : CUT_OUT == 0 || alpha >= alphaCutoff;
#else
    bool kept = alpha > 0.002 && alpha < solid;
#endif
#if NEAREST_PASS
    fragment = vec4(layerOf(alpha));
#elif SECOND_PASS
    fragment = vec4(layerOf(alpha));
    kept = kept && isBehind(texelFetch(nearestLayer, ivec2(gl_FragCoord.xy), 0).r);
#elif BLEND_PASS
    weight = vec4(alpha * transmittance(nearestLayer) * transmittance(secondLayer));
    fragment = vec4(weight.r * radiance(shadingHere()).rgb, alpha);
#endif
#if TRANSLUCENT || CUT_OUT
    if (!kept) {
        discard;
    }
#endif
}
