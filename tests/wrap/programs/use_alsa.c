/* Plays to the null device. The hw_params functions also exist in an older symbol version, with other parameters. */
#define _GNU_SOURCE
#include <alsa/asoundlib.h>
#ifdef SHIMMED
#include <alsa_shim.h>
#endif

int main(void)
{
#ifdef SHIMMED
    if (!alsaShimAvailable()) return puts("fallback") < 0;
#endif
    static const char text[] = "pcm.sink { type null }";
    snd_input_t *input;
    snd_config_t *config;
    snd_pcm_t *device;
    if (snd_config_top(&config) || snd_input_buffer_open(&input, text, sizeof text - 1)) return 1;
    if (snd_config_load(config, input) || snd_pcm_open_lconf(&device, "sink", SND_PCM_STREAM_PLAYBACK, 0, config))
        return 1;

    snd_pcm_hw_params_t *settings;
    snd_pcm_hw_params_alloca(&settings);
    unsigned rate = 44100, channels = 0;
    snd_pcm_hw_params_any(device, settings);
    snd_pcm_hw_params_set_access(device, settings, SND_PCM_ACCESS_RW_INTERLEAVED);
    snd_pcm_hw_params_set_format(device, settings, SND_PCM_FORMAT_S16_LE);
    snd_pcm_hw_params_set_channels(device, settings, 2);
    snd_pcm_hw_params_set_rate_near(device, settings, &rate, NULL);
    if (snd_pcm_hw_params(device, settings) || snd_pcm_hw_params_get_channels(settings, &channels)) return 1;

    short silence[2 * 64] = {0};
    snd_output_t *output;
    snd_output_stdio_attach(&output, stdout, 0);
    snd_output_printf(output, "%u channels, %.1f kHz, %ld frames\n", channels, rate / 1000.0,
                      (long)snd_pcm_writei(device, silence, 64));
    return snd_pcm_close(device);
}
