#include "scene/pose_texture.h"

#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureImageData>
#include <Qt3DRender/QTextureImageDataGenerator>

namespace populace {
namespace {

using namespace Qt3DRender;

constexpr int texelsAcross = 2 * jointsInPose;
constexpr int texelBytes = sizeof(glm::vec4);

class PoseData : public QTextureImageDataGenerator {
public:
    explicit PoseData(QByteArray texels) : texels_(std::move(texels)) {}

    QTextureImageDataPtr operator()() override {
        auto data = QTextureImageDataPtr::create();
        data->setTarget(QOpenGLTexture::Target2D);
        data->setFormat(QOpenGLTexture::RGBA32F);
        data->setPixelFormat(QOpenGLTexture::RGBA);
        data->setPixelType(QOpenGLTexture::Float32);
        data->setWidth(texelsAcross);
        data->setHeight(mostPoses);
        data->setDepth(1);
        data->setFaces(1);
        data->setLayers(1);
        data->setMipLevels(1);
        data->setData(texels_, texelBytes, false);
        return data;
    }

    bool operator==(const QTextureImageDataGenerator& other) const override {
        return this == &other;
    }

    QT_WARNING_PUSH
    QT_WARNING_DISABLE_DEPRECATED
    QT3D_FUNCTOR(PoseData)
    QT_WARNING_POP

private:
    QByteArray texels_;
};

} // namespace

class PoseTexture::Image : public QAbstractTextureImage {
public:
    void set(QByteArray texels) {
        generator_ = QSharedPointer<PoseData>::create(std::move(texels));
        notifyDataGeneratorChanged();
    }

protected:
    QTextureImageDataGeneratorPtr dataGenerator() const override { return generator_; }

private:
    QTextureImageDataGeneratorPtr generator_;
};

PoseTexture::PoseTexture(Qt3DCore::QNode* owner)
    : texture_(new QTexture2D(owner)), image_(new Image) {
    texture_->setFormat(QAbstractTexture::RGBA32F);
    texture_->setSize(texelsAcross, mostPoses);
    set({});
    texture_->addTextureImage(image_);
}

void PoseTexture::set(std::span<const Transform> poses) {
    QByteArray bytes(qsizetype{texelsAcross} * texelBytes * qsizetype{mostPoses}, 0);
    auto* texel = reinterpret_cast<glm::vec4*>(bytes.data());
    for (const auto& [shift, rotation] :
         poses.first(std::min(poses.size(), mostPoses * jointsInPose))) {
        *texel++ = {rotation.x, rotation.y, rotation.z, rotation.w};
        *texel++ = {shift, 0};
    }
    image_->set(std::move(bytes));
}

} // namespace populace
