// Applies ambient occlusion, lays the translucent surfaces over the rest, maps tones to sRGB, takes
// the mean of the finer pixels, and turns the picture the way up that Qt wants it.

uniform sampler2D drawn;
uniform sampler2D occlusion;
uniform sampler2D blended;
uniform sampler2D blendWeights;
uniform bool hasTranslucency;

out vec4 fragment;

// Colours up to the knee stay as they are, so a material keeps its own. Brighter ones are
// compressed by their largest channel, which keeps the hue, and fade to white.
vec3 toneMapped(vec3 light) {
    const float knee = 0.7;
    const float room = 1.0 - knee;
    float peak = max(max(light.r, light.g), max(light.b, knee));
    float shown = 1.0 - room * room / (peak - knee + room);
    return mix(vec3(shown), light * (shown / peak), 1.0 / (1.0 + 0.15 * (peak - shown)));
}

vec3 srgbOf(vec3 light) {
    return mix(12.92 * light, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}

// Tone mapped, and premultiplied by its opacity. Where the background is clear, `drawn` has an
// alpha of -1, and the opacity of a shadow in its red.
vec4 lightAt(ivec2 texel, float occluded) {
    vec4 opaque = texelFetch(drawn, texel, 0);
    vec4 light = opaque.a < -0.5 ? vec4(0.0, 0.0, 0.0, mix(opaque.r, 1.0, 0.3 * occluded))
                                 : vec4(opaque.rgb * (1.0 - opaque.a * occluded), 1.0);
    if (hasTranslucency) {
        vec4 layers = texelFetch(blended, texel, 0);
        float weight = max(texelFetch(blendWeights, texel, 0).r, 1e-4);
        light = mix(light, vec4(layers.rgb / weight, 1.0), layers.a);
    }
    return vec4(toneMapped(max(light.rgb, 0.0) / max(light.a, 1e-4)) * light.a, light.a);
}

void main() {
    vec2 pixel = vec2(gl_FragCoord.x, frame.y - gl_FragCoord.y);
    vec2 halved = min(0.5 * pixel * float(fineness) + 0.5, 0.5 * frame.xy * float(fineness) - 0.5);
    float occluded = textureLod(occlusion, halved / vec2(textureSize(occlusion, 0)), 0.0).r;
    vec4 sum = vec4(0.0);
    int i = 0;
    do {
        sum += lightAt(ivec2(pixel) * fineness + ivec2(i & 1, i >> 1), occluded);
    } while (++i < fineness * fineness);
    // Dithering hides the steps in slow gradients.
    float dither = (fract(dot(pixel, vec2(0.7549, 0.5698))) - 0.5) / 255.0;
    vec3 colour = clamp(srgbOf(sum.rgb / max(sum.a, 1e-4)) + 0.9 * dither, 0.0, 1.0);
    fragment = vec4(colour, 1.0) * sum.a / float(fineness * fineness);
}
