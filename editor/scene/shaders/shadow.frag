in vec2 inImage;

// Only depth is written.
void main() {
#if TEXTURED
    if (texture(image, inImage).a < 0.5) {
        discard;
    }
#endif
}
