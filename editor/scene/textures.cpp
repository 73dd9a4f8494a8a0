#include "scene/textures.h"

#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureImageData>
#include <Qt3DRender/QTextureImageDataGenerator>

#include <glm/matrix.hpp>

namespace populace {
namespace {

using namespace Qt3DRender;

constexpr int jointsInRow = 256;
constexpr QSize jointTexels(3 * jointsInRow, maxSceneJoints / jointsInRow);

class TexelGenerator : public QTextureImageDataGenerator {
public:
    TexelGenerator(const QByteArray& bytes, QSize size, bool floats)
        : data_(QTextureImageDataPtr::create()) {
        data_->setTarget(QOpenGLTexture::Target2D);
        data_->setFormat(floats ? QOpenGLTexture::RGBA32F : QOpenGLTexture::RGBA8_UNorm);
        data_->setPixelFormat(QOpenGLTexture::RGBA);
        data_->setPixelType(floats ? QOpenGLTexture::Float32 : QOpenGLTexture::UInt8);
        data_->setWidth(size.width());
        data_->setHeight(size.height());
        data_->setDepth(1);
        data_->setFaces(1);
        data_->setLayers(1);
        data_->setMipLevels(1);
        data_->setData(bytes, floats ? 16 : 4, false);
    }

    QTextureImageDataPtr operator()() override { return data_; }
    bool operator==(const QTextureImageDataGenerator& other) const override {
        return this == &other;
    }

    QT_WARNING_PUSH
    QT_WARNING_DISABLE_DEPRECATED
    QT3D_FUNCTOR(TexelGenerator)
    QT_WARNING_POP

private:
    QTextureImageDataPtr data_;
};

class TextureImage : public QAbstractTextureImage {
public:
    void set(const QByteArray& bytes, QSize size, bool floats) {
        generator_ = QSharedPointer<TexelGenerator>::create(bytes, size, floats);
        notifyDataGeneratorChanged();
    }

protected:
    QTextureImageDataGeneratorPtr dataGenerator() const override { return generator_; }

private:
    QTextureImageDataGeneratorPtr generator_;
};

} // namespace

QAbstractTexture* newTexture(Qt3DCore::QNode* owner, const Image& image, bool exact) {
    const QSize size(static_cast<int>(image.width), static_cast<int>(image.height));
    auto* layer = new TextureImage;
    layer->set({reinterpret_cast<const char*>(image.bytes.data()), std::ssize(image.bytes)}, size,
               false);
    auto* texture = new QTexture2D(owner);
    texture->setFormat(QAbstractTexture::RGBA8_UNorm);
    texture->setSize(size.width(), size.height());
    if (!exact) {
        texture->setWrapMode(QTextureWrapMode(QTextureWrapMode::Repeat));
        texture->setGenerateMipMaps(true);
        texture->setMinificationFilter(QAbstractTexture::LinearMipMapNearest);
        texture->setMagnificationFilter(QAbstractTexture::Linear);
    }
    texture->addTextureImage(layer);
    return texture;
}

JointTexture::JointTexture(Qt3DCore::QNode* owner) : texture_(new QTexture2D(owner)) {
    texture_->setFormat(QAbstractTexture::RGBA32F);
    texture_->setSize(jointTexels.width(), jointTexels.height());
    texture_->addTextureImage(new TextureImage);
    set({});
}

void JointTexture::set(std::span<const glm::mat4x3> joints) {
    QByteArray bytes(maxSceneJoints * sizeof(glm::mat3x4), 0);
    std::ranges::transform(joints.first(std::min(joints.size(), maxSceneJoints)),
                           reinterpret_cast<glm::mat3x4*>(bytes.data()),
                           [](const glm::mat4x3& joint) { return glm::transpose(joint); });
    static_cast<TextureImage*>(texture_->textureImages().front())->set(bytes, jointTexels, true);
}

} // namespace populace
