; Short string instructions, far calls and palette writes.
; expect: 68D2
%define FRAMES 20000
%include "frame.inc"
frame:  mov dx, 3C8h
        xor ax, ax
        out dx, al
        inc dx
        mov cx, 768
.dac:   lea ax, [bp + di]
        add ax, cx
        out dx, al
        loop .dac
        mov bx, 150
.sprite: imul di, bx, 397
        add di, bp
        and di, 7FFFh
        push cs
        call blit
        dec bx
        jnz .sprite
        ret
blit:   mov si, shape
        mov dx, 16
.line:  mov cx, 6
        rep movsw
        mov al, bl
        mov cl, 4
        rep stosb
        add di, 320 - 16
        dec dx
        jnz .line
        retf
shape:
%assign i 0
%rep 192
        db i * i & 0FFh
%assign i i + 1
%endrep
