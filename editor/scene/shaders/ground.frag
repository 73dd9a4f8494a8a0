in vec3 point;
in vec3 inMap;
PAINTED in vec3 paint;

out vec4 fragment;

void main() {
    vec3 colour = paint * mix(shade, sunlight, sunniness(inMap));
    fragment = hazed(withMarks(colour, point, length(fwidth(point.xz))), 1.0 / gl_FragCoord.w);
}
