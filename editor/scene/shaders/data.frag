// Writes a whole number as a colour: the depth in centimetres, or the instance's label.

in vec2 inImage;
flat in float label;

out vec4 fragment;

void main() {
#if TEXTURED && (CUT_OUT || TRANSLUCENT)
    if (texture(image, inImage).a < (CUT_OUT == 1 ? alphaCutoff : 0.5)) {
        discard;
    }
#endif
    float centimetres = clamp(floor(100.0 / gl_FragCoord.w + 0.5), 1.0, 65535.0);
    fragment = vec4(unpacked(outputKind == depthData ? centimetres : label), 1.0);
}
