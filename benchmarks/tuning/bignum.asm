; Long arithmetic with carries, decimal adjustment and saved flags.
; expect: BA7F
%define FRAMES 15000
%include "frame.inc"
frame:  push ds
        push es
        pop ds
        mov [0], bp
        xor si, si
        mov di, 8000
        mov cx, 2000
        clc
.add:   lodsd
        adc [di], eax
        lea di, [di + 4]
        loop .add
        mov si, 8000
        mov di, 16000
        mov cx, 8000
.bcd:   lodsb
        adc al, [di]
        daa
        pushf
        stosb
        xor [si - 8001], al
        popf
        loop .bcd
        pop ds
        ret
