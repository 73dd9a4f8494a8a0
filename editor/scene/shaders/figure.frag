in vec2 inImage;
in vec4 inMapAndFacing;
PAINTED in vec3 paint;

#if TRANSLUCENT
in float vertexOpacity;
#endif
out vec4 fragment;

void main() {
    float facing = CURVED == 1 && !gl_FrontFacing ? -inMapAndFacing.w : inMapAndFacing.w;
    // Two flat tones. The darker is lighter than the scenery's, so that a face is always readable.
    float sunny = clamp(14.0 * facing + 1.5, 0.0, 1.0) * sunniness(inMapAndFacing.xyz);
    vec3 colour = paint * mix(shade * vec3(1.06, 1.0, 0.9), sunlight, 0.3 + 0.7 * sunny);
#if TEXTURED
    vec4 texel = texture(image, inImage);
    colour *= texel.rgb;
#else
    const vec4 texel = vec4(1.0);
#endif
#if CUT_OUT
    if (texel.a < alphaCutoff) {
        discard;
    }
#endif
    fragment = hazed(colour, 1.0 / gl_FragCoord.w);
#if TRANSLUCENT
    fragment.a *= vertexOpacity * texel.a;
#endif
}
