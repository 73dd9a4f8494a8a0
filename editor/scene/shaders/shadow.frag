in vec2 inImage;

// Only depth is written.
void main() {
#if CUT_OUT
    if (texture(image, inImage).a < alphaCutoff) {
        discard;
    }
#endif
}
