// Applies ambient occlusion, lays the translucent surfaces over the rest, maps tones to sRGB, takes
// the mean of the finer pixels, and turns the picture the way up that Qt wants it.

uniform sampler2D drawn;
uniform sampler2D occlusion;
uniform sampler2D blended;
uniform sampler2D blendWeights;
uniform bool hasTranslucency;
uniform int fineness;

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

vec3 lightAt(ivec2 texel, float occluded) {
    vec4 opaque = texelFetch(drawn, texel, 0);
    vec3 light = opaque.rgb * (1.0 - opaque.a * occluded);
    if (hasTranslucency) {
        vec4 layers = texelFetch(blended, texel, 0);
        light = mix(light, layers.rgb / max(texelFetch(blendWeights, texel, 0).r, 1e-4), layers.a);
    }
    return max(light, 0.0);
}

void main() {
    vec2 pixel = vec2(gl_FragCoord.x, frame.y - gl_FragCoord.y);
    vec2 halved = min(0.5 * pixel * float(fineness) + 0.5, 0.5 * frame.xy * float(fineness) - 0.5);
    float occluded = textureLod(occlusion, halved / vec2(textureSize(occlusion, 0)), 0.0).r;
    vec3 sum = vec3(0.0);
    int i = 0;
    do {
        sum += toneMapped(lightAt(ivec2(pixel) * fineness + ivec2(i & 1, i >> 1), occluded));
    } while (++i < fineness * fineness);
    // Dithering hides the steps in slow gradients.
    float dither = (fract(dot(pixel, vec2(0.7549, 0.5698))) - 0.5) / 255.0;
    fragment = vec4(srgbOf(sum / float(fineness * fineness)) + 0.9 * dither, 1.0);
}
