### Why a photo was not taken. Portuguese, model-written.

photo-too-large = A imagem tem mais de { $number } MB, então tente uma cópia menor ou uma captura de tela.
photo-too-many-pixels = A imagem tem mais de { $number } megapixels, então tente uma cópia menor ou uma captura de tela.
photo-too-long = A imagem tem mais de { $number } pixels de comprimento, então tente uma captura de tela.
photo-unreachable = Não consegui buscar o arquivo no Discord.
photo-unreadable = Não consigo ler esse arquivo. Aceito JPEG, HEIC, PNG, GIF, WebP e AVIF.

# $problem is one of the sentences above.
wrap-photo-refused = ⚠️ O seu presente está embrulhado, mas sem essa foto. { $problem } Aperte <b>Embrulhar presente</b> para tentar de novo.
